#include "gl/render.h"

#include "gl/shader.h"

extern const Asset asset_solid_glsl;

void render_mesh(const Mesh *mesh, mat4s world_to_clip, mat4s mesh_to_world, Colour colour)
{
    static GLuint program, vertex_array, vertex_buffer, index_buffer;
    if (!program) {
        program = shader_build(&asset_solid_glsl, "");
        glGenVertexArrays(1, &vertex_array);
        glGenBuffers(1, &vertex_buffer);
        glGenBuffers(1, &index_buffer);
    }
    glUseProgram(program);
    shader_set_mat4(program, "world_to_clip", world_to_clip);
    shader_set_mat4(program, "mesh_to_world", mesh_to_world);
    shader_set_colour(program, "colour", colour);

    // What the shader reads in place of an array that the mesh lacks.
    glVertexAttrib3f(ATTRIBUTE_NORMAL, 0, 0, 0);
    glVertexAttrib4f(ATTRIBUTE_COLOUR, 1, 1, 1, 1);

    glBindVertexArray(vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer);
    render_send(mesh, GL_STREAM_DRAW);
    render_bound(mesh, 1);
}

void render_send(const Mesh *mesh, GLenum usage)
{
    const struct {
        const void *values;
        int floats; // For each vertex.
    } arrays[ATTRIBUTE_COUNT] = {
        [ATTRIBUTE_POSITION] = {.values = mesh->positions, .floats = 3},
        [ATTRIBUTE_NORMAL] = {.values = mesh->normals, .floats = 3},
        [ATTRIBUTE_UV] = {.values = mesh->uvs, .floats = 2},
        [ATTRIBUTE_COLOUR] = {.values = mesh->colours, .floats = 4},
    };
    GLsizeiptr sizes[ATTRIBUTE_COUNT] = {0};
    GLsizeiptr total = 0;
    for (int i = 0; i < ATTRIBUTE_COUNT; i++) {
        if (arrays[i].values)
            sizes[i] = (GLsizeiptr)sizeof(float) * arrays[i].floats * mesh->vertex_count;
        total += sizes[i];
    }
    glBufferData(GL_ARRAY_BUFFER, total, NULL, usage);

    GLintptr offset = 0;
    for (int i = 0; i < ATTRIBUTE_COUNT; i++) {
        if (arrays[i].values) {
            glBufferSubData(GL_ARRAY_BUFFER, offset, sizes[i], arrays[i].values);
            render_attribute(i, arrays[i].floats, 0, offset);
        } else {
            glDisableVertexAttribArray(i);
        }
        offset += sizes[i];
    }

    GLsizeiptr index_size = (GLsizeiptr)sizeof(uint32_t) * mesh->index_count;
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, index_size, mesh->indices, usage);
}

void render_attribute(int location, int floats, size_t stride, size_t offset)
{
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset as a pointer.
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, (GLsizei)stride, (void *)offset);
}

void render_bound(const Mesh *mesh, int copies)
{
    static const GLenum MODES[] = {
        [MESH_TRIANGLES] = GL_TRIANGLES, [MESH_LINES] = GL_LINES, [MESH_POINTS] = GL_POINTS};
    glDrawElementsInstanced(MODES[mesh->primitive], mesh->index_count, GL_UNSIGNED_INT, NULL,
                            copies);
}
