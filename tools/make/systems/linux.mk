# Linux, and WSL. EGL draws where there is no display. freeglut 2.8 has no pkg-config file, and nor
# has every distribution's stb.

LIBRARY_CFLAGS := $(call package_cflags,cglm jansson glew egl $(OPTIONAL_PACKAGES)) \
    $(or $(call package_cflags,stb),-isystem /usr/include/stb) $(OPTIONAL_CFLAGS)

# A lab that opens no models then does not spend its launch on loading assimp.
IO_LIBS := -Wl,--as-needed $(call package_libs,jansson $(OPTIONAL_PACKAGES)) \
    $(call package_libs,stb) -lm
GL_LIBS := -lglut $(call package_libs,glew egl) -lpthread
