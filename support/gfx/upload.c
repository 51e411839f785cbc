#include "gfx/upload.h"

#include "base/memory.h"

typedef struct GpuCopy {
    GLuint vertex_array, vertex_buffer, index_buffer, texture;
    bool flat_faces;
    Bounds bounds; // Not known until they are asked for.
    struct GpuCopy *next_orphan;
} GpuCopy;

// Copies whose originals are gone. They wait here because there may be no GL when that happens.
static GpuCopy *orphans;

static Cache passing; // For every mesh that has none of its own.

static void release(void *copy)
{
    GpuCopy *orphan = copy;
    orphan->next_orphan = orphans;
    orphans = orphan;
}

static void delete_orphans(void)
{
    while (orphans) {
        GpuCopy *orphan = orphans;
        orphans = orphan->next_orphan;
        glDeleteVertexArrays(1, &orphan->vertex_array);
        glDeleteBuffers(1, &orphan->vertex_buffer);
        glDeleteBuffers(1, &orphan->index_buffer);
        glDeleteTextures(1, &orphan->texture);
        free(orphan);
    }
}

static GpuCopy *copy_in(Cache *cache)
{
    delete_orphans();
    if (!cache->copy) {
        cache->copy = memory_new(1, sizeof(GpuCopy));
        cache->release = release;
    }
    return cache->copy;
}

static bool has_flat_faces(const Mesh *mesh)
{
    if (!mesh->normals)
        return false;
    for (int i = 0; i < mesh->index_count; i++) {
        int first_corner = i - i % 3;
        if (!glms_vec3_eqv(mesh->normals[mesh->indices[i]],
                           mesh->normals[mesh->indices[first_corner]]))
            return false;
    }
    return true;
}

GLuint upload_mesh(const Mesh *mesh)
{
    Cache *cache = mesh->cache ? mesh->cache : &passing;
    GpuCopy *copy = copy_in(cache);
    bool is_new = !copy->vertex_array;
    if (is_new) {
        glGenVertexArrays(1, &copy->vertex_array);
        glGenBuffers(1, &copy->vertex_buffer);
        glGenBuffers(1, &copy->index_buffer);
    }
    glBindVertexArray(copy->vertex_array);
    if (!cache->current) {
        glBindBuffer(GL_ARRAY_BUFFER, copy->vertex_buffer);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, copy->index_buffer);
        render_send(mesh, is_new ? GL_STATIC_DRAW : GL_DYNAMIC_DRAW);
        copy->flat_faces = has_flat_faces(mesh);
        copy->bounds = (Bounds){0};
    }
    cache->current = cache != &passing;
    return copy->vertex_buffer;
}

bool upload_has_flat_faces(const Mesh *mesh)
{
    const GpuCopy *copy = mesh->cache ? mesh->cache->copy : NULL;
    return copy && copy->flat_faces;
}

Bounds upload_bounds(const Mesh *mesh)
{
    GpuCopy *copy = mesh->cache ? mesh->cache->copy : passing.copy;
    if (!copy->bounds.known) {
        vec3s low = glms_vec3_broadcast(INFINITY), high = glms_vec3_broadcast(-INFINITY);
        for (int i = 0; i < mesh->vertex_count; i++) {
            low = glms_vec3_minv(mesh->positions[i], low);
            high = glms_vec3_maxv(mesh->positions[i], high);
        }
        copy->bounds = bounds_between(low, high);
    }
    return copy->bounds;
}

// Some GPUs stop short of LIMIT_PIXELS. They get every second pixel, or every fourth.
static void send_image(const Image *image)
{
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    int step = 1;
    while (image->width > limit * step || image->height > limit * step)
        step *= 2;
    int width = (image->width + step - 1) / step, height = (image->height + step - 1) / step;
    Image *smaller = step > 1 ? image_new(width, height) : NULL;
    for (int y = 0; smaller && y < height; y++)
        for (int x = 0; x < width; x++)
            image_set(smaller, x, y, image_get(image, x * step, y * step));

    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 smaller ? smaller->pixels : image->pixels);
    image_free(smaller);
    if (!image->animated)
        glGenerateMipmap(GL_TEXTURE_2D);
    static const GLint WRAPS[] = {
        [IMAGE_REPEAT] = GL_REPEAT,
        [IMAGE_CLAMP] = GL_CLAMP_TO_EDGE,
        [IMAGE_MIRROR] = GL_MIRRORED_REPEAT,
    };
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, WRAPS[image->wrap_u]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, WRAPS[image->wrap_v]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    image->animated ? GL_LINEAR : GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, image->blocky ? GL_NEAREST : GL_LINEAR);
}

GLuint upload_image(const Image *image)
{
    GpuCopy *copy = copy_in(image->cache);
    if (!copy->texture)
        glGenTextures(1, &copy->texture);
    glBindTexture(GL_TEXTURE_2D, copy->texture);
    if (!image->cache->current)
        send_image(image);
    image->cache->current = true;
    return copy->texture;
}
