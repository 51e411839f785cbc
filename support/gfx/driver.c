#include "gfx/driver.h"

#include "gl/gl.h"

#include <stdio.h>
#include <string.h>

bool driver_is_software(void)
{
    const char *renderer = (const char *)glGetString(GL_RENDERER);
    return strstr(renderer, "llvmpipe") || strstr(renderer, "softpipe") ||
           strstr(renderer, "Software");
}

void driver_print(void)
{
    printf("OpenGL %s, on %s\n", (const char *)glGetString(GL_VERSION),
           (const char *)glGetString(GL_RENDERER));
}
