// Lab 5 as one whole GLUT program: noon fades into dusk, in a fragment shader.
#include "anim/wrap.h"
#include "envelope.h"
#include "gl/shader.h"
#include "gl/window.h"

#include <stb_image.h>
#include <stdio.h>
#include <stdlib.h>

// The bytes of data/noon.png and data/dusk.png, which the build compiles in. Both are 4:3.
extern const Asset asset_noon_png, asset_dusk_png;
static const float PICTURE_ASPECT = 4.0f / 3;

// Makes the four corners of a GL_TRIANGLE_STRIP from their numbers alone, so it needs no buffer.
// `size` is how much of the window's width and height the picture takes, each from 0 to 1.
static const char VERTEX_SHADER[] = "uniform vec2 size;\n"
                                    "out vec2 uv;\n"
                                    "void main() {\n"
                                    "    uv = vec2(gl_VertexID % 2, gl_VertexID / 2);\n"
                                    "    gl_Position = vec4((2.0 * uv - 1.0) * size, 0, 1);\n"
                                    "}\n";

// Draws the rectangle with the program in use. GL insists on a vertex array, even an empty one.
static void draw_rectangle(void)
{
    static GLuint no_attributes;
    if (!no_attributes)
        glGenVertexArrays(1, &no_attributes);
    glBindVertexArray(no_attributes);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

// How much of the light is dusk's, from 0 to 1.
static float fade_at(double time_s)
{
    Envelope fade = {.in_s = 3, .hold_s = 1, .out_s = 3, .easing = EASING_LINEAR};
    return envelope_level(fade, wrap_time(WRAP_LOOP, time_s, 0, 8));
}

// Exercise 5.6: two textures, a fragment shader that mixes their light, and its uniforms.
#ifdef STARTER_5_6
// TODO 5.6: mix the two pictures at `uv`.
static const char FRAGMENT_SHADER[] = "in vec2 uv;\n"
                                      "out vec4 pixel;\n"
                                      "void main() { pixel = vec4(uv, 0, 1); }\n";

static void display(void)
{
    glClear(GL_COLOR_BUFFER_BIT);
    (void)fade_at, (void)draw_rectangle; // TODO 5.6: set the fade's uniform, and draw.
    glutSwapBuffers();
}

static void reshape(int width, int height)
{
    (void)width, (void)height; // TODO 5.6: set `size`, so that the picture just fits.
}

static void keyboard(unsigned char key, int mouse_x, int mouse_y)
{
    (void)key, (void)mouse_x, (void)mouse_y; // TODO 5.6: the keys, as in your lab 1.
}

int main(void)
{
    window_open("Exercise 5.6 is to do: no textures, keys or clock yet", 960, 600);
    glClearColor(COLOUR_BACKGROUND.r, COLOUR_BACKGROUND.g, COLOUR_BACKGROUND.b, 1);
    // TODO 5.6: make the program and the two textures.
    (void)PICTURE_ASPECT, (void)VERTEX_SHADER, (void)FRAGMENT_SHADER;

    glutDisplayFunc(display);
    glutReshapeFunc(reshape);
    glutKeyboardFunc(keyboard);
    // TODO 5.6: start a timer, to play by the clock.
    glutMainLoop();
    return 0;
}
#else
enum { STEP_MS = 100, FRAME_MS = 16 };

static int time_ms;
static bool playing;
static GLuint program;

// A power of 2.2 is close to the sRGB curve.
static const char FRAGMENT_SHADER[] =
    "uniform sampler2D noon, dusk;\n"
    "uniform float u;\n"
    "in vec2 uv;\n"
    "out vec4 pixel;\n"
    "vec3 light(sampler2D picture) { return pow(texture(picture, uv).rgb, vec3(2.2)); }\n"
    "void main() {\n"
    "    vec3 mixed = mix(light(noon), light(dusk), u);\n"
    "    pixel = vec4(pow(mixed, vec3(1.0 / 2.2)), 1);\n"
    "}\n";

// Leaves the picture bound to a texture unit, and tells the shader's sampler which unit that is.
static void load_texture(const Asset *file, int unit, const char *sampler)
{
    int width, height;
    stbi_set_flip_vertically_on_load(true); // A file starts with its top row, GL with the bottom.
    stbi_uc *pixels = stbi_load_from_memory((const stbi_uc *)file->bytes, (int)file->size, &width,
                                            &height, NULL, 4);
    if (!pixels) {
        fprintf(stderr, "%s is not a picture: %s\n", file->name, stbi_failure_reason());
        exit(EXIT_FAILURE);
    }

    GLuint texture;
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    stbi_image_free(pixels);

    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR); // The default needs mipmaps.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glUniform1i(glGetUniformLocation(program, sampler), unit);
}

static void display(void)
{
    double time_s = time_ms / 1000.0;
    window_set_title("Lab 5   t = %.2f s   f b: step   Space: play   r: reset   q: quit", time_s);

    glClear(GL_COLOR_BUFFER_BIT);
    shader_set_float(program, "u", fade_at(time_s));
    draw_rectangle();
    glutSwapBuffers();
}

static void reshape(int width, int height)
{
    glViewport(0, 0, width, height);
    float wider = (float)width / (float)height / PICTURE_ASPECT;
    shader_set_vec2(program, "size", wider > 1 ? v2(1 / wider, 1) : v2(1, wider));
}

static void keyboard(unsigned char key, int mouse_x, int mouse_y)
{
    (void)mouse_x, (void)mouse_y;
    switch (key) {
    case 'f':
        playing = false;
        time_ms += STEP_MS;
        break;
    case 'b':
        playing = false;
        time_ms = time_ms > STEP_MS ? time_ms - STEP_MS : 0;
        break;
    case ' ':
        playing = !playing;
        break;
    case 'r':
        playing = false;
        time_ms = 0;
        break;
    case 'q':
        window_close();
    }
    glutPostRedisplay();
}

static void timer(int last_clock_ms)
{
    int clock_ms = glutGet(GLUT_ELAPSED_TIME);
    if (playing) {
        time_ms += clock_ms - last_clock_ms;
        glutPostRedisplay();
    }
    glutTimerFunc(FRAME_MS, timer, clock_ms);
}

int main(void)
{
    window_open("Lab 5", 960, 600);
    glClearColor(COLOUR_BACKGROUND.r, COLOUR_BACKGROUND.g, COLOUR_BACKGROUND.b, 1);
    program = shader_from_text(VERTEX_SHADER, FRAGMENT_SHADER);
    glUseProgram(program); // It is the only one, so it stays in use.
    load_texture(&asset_noon_png, 0, "noon");
    load_texture(&asset_dusk_png, 1, "dusk");

    glutDisplayFunc(display);
    glutReshapeFunc(reshape);
    glutKeyboardFunc(keyboard);
    glutTimerFunc(FRAME_MS, timer, glutGet(GLUT_ELAPSED_TIME));
    glutMainLoop();
    return 0;
}
#endif
