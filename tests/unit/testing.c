#include "testing.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { PATH_LENGTH = 1024 };

void testing_near(double got, double expected, double tolerance, const char *what, const char *file,
                  int line)
{
    if (fabs(got - expected) <= tolerance)
        return;
    print_error("%s is %.9g, not %.9g within %g\n", what, got, expected, tolerance);
    _fail(file, line);
}

void testing_all_near(const float *got, const float *expected, int count, double tolerance,
                      const char *what, const char *file, int line)
{
    for (int i = 0; i < count; i++) {
        char element[256];
        snprintf(element, sizeof element, "element %d of %s", i, what);
        testing_near(got[i], expected[i], tolerance, element, file, line);
    }
}

void testing_contains(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part))
        return;
    print_error("\"%s\" does not contain \"%s\"\n", text, part);
    _fail(file, line);
}

// The top 24 bits of a 64-bit linear congruential generator.
static int next_bits(uint64_t *seed)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (int)(*seed >> 40);
}

float random_between(uint64_t *seed, float low, float high)
{
    return low + (high - low) * (float)next_bits(seed) / (1 << 24);
}

int random_below(uint64_t *seed, int count)
{
    return next_bits(seed) % count;
}

vec3s random_vec3(uint64_t *seed, float reach)
{
    vec3s v;
    for (int i = 0; i < 3; i++)
        v.raw[i] = random_between(seed, -reach, reach);
    return v;
}

versors random_rotation(uint64_t *seed)
{
    versors q;
    for (int i = 0; i < 4; i++)
        q.raw[i] = random_between(seed, -1, 1);
    return glms_quat_normalize(q);
}

const char *sample_path(const char *name)
{
    static char path[PATH_LENGTH];
    const char *folder = getenv("SAMPLES");
    folder = folder ? folder : "../shared";
    if (access(folder, R_OK) != 0)
        SKIP_BECAUSE("the sample files are not here; set SAMPLES");
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

static char scratch_folder[] = "/tmp/inbetween-XXXXXX";

static void remove_scratch(void)
{
    DIR *folder = opendir(scratch_folder);
    for (struct dirent *entry; (entry = readdir(folder));)
        unlinkat(dirfd(folder), entry->d_name, 0);
    closedir(folder);
    rmdir(scratch_folder);
}

const char *scratch_file(const char *name, const void *bytes, size_t size)
{
    static char path[PATH_LENGTH];
    if (!path[0]) {
        assert_non_null(mkdtemp(scratch_folder));
        atexit(remove_scratch);
    }
    snprintf(path, sizeof path, "%s/%s", scratch_folder, name);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}
