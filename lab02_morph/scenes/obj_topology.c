// assimp gives every corner of every face a vertex of its own, so the file's own numbering is taken
// from its text.

#include "obj_topology.h"

#include "io/file.h"
#include "io/text.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int vertex_count, face_count;
    uint64_t hash; // Of the vertex numbers of all faces, in order.
} Topology;

static void mix(Topology *topology, long number)
{
    topology->hash = (topology->hash ^ (uint64_t)number) * UINT64_C(1099511628211) + 1;
}

static bool read_topology(const char *path, Topology *topology, Problems *problems)
{
    char *text = file_read_text(path, problems);
    if (!text)
        return false;
    for (Lines lines = {.rest = text}; text_next_line(&lines);) {
        const char *word = text_next_word(&lines.line);
        topology->vertex_count += word && strcmp(word, "v") == 0;
        if (!word || strcmp(word, "f") != 0)
            continue;
        topology->face_count++;
        while ((word = text_next_word(&lines.line)) && word[0] != '#') {
            long vertex = strtol(word, NULL, 10); // -1 is the latest.
            mix(topology, vertex < 0 ? topology->vertex_count + 1 + vertex : vertex);
        }
        mix(topology, 0);
    }
    free(text);
    return true;
}

bool obj_topology_check(const char *const *paths, int count, Problems *problems)
{
    Topology first = {0};
    if (count > 1 && !read_topology(paths[0], &first, problems))
        return false;
    for (int i = 1; i < count; i++) {
        Topology other = {0};
        if (!read_topology(paths[i], &other, problems))
            return false;
        bool same_counts =
            other.vertex_count == first.vertex_count && other.face_count == first.face_count;
        if (!same_counts || other.hash != first.hash)
            return problems_fail(
                problems,
                "%s: it has %d vertices and %d faces, and %s has %d vertices and %d faces%s. A "
                "morph needs the same mesh in each file, with its vertices moved",
                paths[i], other.vertex_count, other.face_count, paths[0], first.vertex_count,
                first.face_count, same_counts ? ", but they are joined differently" : "");
    }
    return true;
}
