#include "user.h"

#include "check.h"
#include "clocks.h"
#include "glut.h"
#include "screen.h"
#include "watch.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int plain_main(int argc, char **argv);

static void (*chosen_trial)(void);
static char key_down;
static bool quitting, picture_is_old;
static int frames_at_input;
static char last_key;
static bool has_pressed_d, began_in_front;

void stand_in_exit(int status)
{
    if (quitting)
        check_finish();
    if (key_down) {
        advise("In a switch, a case with no break runs on into the next.");
        fail_check("the key '%c' ended the program", key_down);
    }
    fail_check("the program ended itself, with status %d", status);
}

int stand_in_atexit(void (*function)(void))
{
    (void)function;
    return 0;
}

const char *stand_in_getenv(const char *name)
{
    return strcmp(name, "DISPLAY") == 0 ? "the check" : getenv(name);
}

// Some systems' qsort happens to work with a comparison that returns a bool, and others' does not.
void stand_in_qsort(void *items, size_t count, size_t size,
                    int (*compare)(const void *, const void *))
{
    const char *first = items;
    for (const char *other = first + size; other < first + count * size; other += size) {
        if ((compare(first, other) == 0) == (compare(other, first) == 0))
            continue;
        suspect(true, "It must return a negative number if the first item comes first, and a "
                      "positive one if the second does. A bool cannot say both.");
        fail_check("qsort's comparison calls two items equal one way round, and not the other");
    }
    qsort(items, count, size, compare);
}

static void expect_callback(bool is_there, const char *function)
{
    suspect_that(glut.too_early, "%s came before window_open, and with no window GLUT forgets it.",
                 glut.too_early ? glut.too_early : "");
    suspect_that(true, "main must give the function to %s, after window_open.", function);
    expect_that(is_there, "expected a callback from %s, got none", function);
}

static void run_trial(void)
{
    expect_callback(glut.display, "glutDisplayFunc");
    glut_send_size(FIRST_WIDTH, FIRST_HEIGHT);
    began_in_front = screen_drawing_in_front();
    chosen_trial();
    check_finish();
}

void user_run(void (*trial)(void))
{
    chosen_trial = trial;
    glut.on_main_loop = run_trial;
    given("at the start");
    static char name[] = "plain";
    plain_main(1, (char *[]){name, NULL});
    expect_that(glut.has_window, "expected a window, but main did not call window_open");
    suspect(true, "GLUT calls no callback until main ends with glutMainLoop().");
    fail_check("expected main to call glutMainLoop, but it returned");
}

void user_keys(const char *keys)
{
    for (; *keys; keys++) {
        expect_callback(glut.keyboard, "glutKeyboardFunc");
        frames_at_input = watched.frames;
        key_down = last_key = *keys;
        has_pressed_d = has_pressed_d || *keys == 'd';
        glut_send_key(*keys);
        key_down = '\0';
    }
}

void user_quit(void)
{
    quitting = true;
    user_keys("q");
    user_look(); // It may leave the rest to its timer.
    quitting = false;
}

void user_special(int key)
{
    expect_callback(glut.special, "glutSpecialFunc");
    frames_at_input = watched.frames;
    glut_send_special(key);
}

void user_button(int button, int state, int x, int y)
{
    expect_callback(glut.mouse, "glutMouseFunc");
    glut_send_button(button, state, x, y);
}

void user_move(int x, int y)
{
    expect_callback(glut.motion, "glutMotionFunc");
    glut_send_move(x, y);
}

void user_expose(void)
{
    picture_is_old = false;
    glut_send_expose();
}

void user_resize(int width, int height)
{
    picture_is_old = false;
    glut_send_size(width, height);
}

static void expect_buffering_kept(void)
{
    if (has_pressed_d || began_in_front || !screen_drawing_in_front())
        return;
    suspect_that(
        last_key,
        "Only d should do that, and the last key was '%c'. Does its case end with a break?",
        last_key);
    fail_check("the program has changed from two buffers to one");
}

static bool draws_within(int turns, int turn_ms)
{
    int frames = watched.frames;
    for (int turn = 0; turn < turns; turn++) {
        clocks_shown.now_ms += turn_ms;
        glut_turn();
        expect_buffering_kept();
    }
    return watched.frames > frames;
}

void user_wait(int turns, int turn_ms)
{
    watched.unseen = true;
    if (draws_within(turns, turn_ms))
        picture_is_old = true;
    watched.unseen = false;
}

bool user_look(void)
{
    if (draws_within(2, 65))
        picture_is_old = false;
    return watched.frames > frames_at_input;
}

const Picture *user_picture(void)
{
    static Picture picture;
    if (picture_is_old)
        user_expose();
    screen_read(&picture);
    return &picture;
}

// Whether one of the `labels`, in any case, stands just before `number`. An = or a : may come
// between.
static bool is_labelled(const char *number, const char *labels)
{
    const char *end = number;
    while (end > glut.title && strchr(" =:", end[-1]))
        end--;
    const char *start = end;
    while (start > glut.title && isalpha((unsigned char)start[-1]))
        start--;
    char word[16];
    snprintf(word, sizeof word, " %.*s ", (int)(end - start), start);
    for (char *letter = word; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return strstr(labels, word);
}

typedef struct {
    double value;
    int decimals;
} Number;

// Of the numbers with a decimal point, the first that is labelled as the time. Failing that, the
// first with two decimals, and then the first of all.
static Number title_number(void)
{
    static const char DIGITS[] = "0123456789";
    Number best = {.value = NAN};
    int best_merit = -1;
    for (const char *at = glut.title; *at; at++) {
        const char *digits = at + (*at == '-' ? 1 : 0), *point = digits + strspn(digits, DIGITS);
        int decimals = point > digits && *point == '.' ? (int)strspn(point + 1, DIGITS) : 0;
        if (decimals == 0)
            continue;
        int merit = is_labelled(at, " t time ") ? 2 : decimals >= 2 ? 1 : 0;
        if (merit > best_merit && !is_labelled(at, " exercise ex lab ")) {
            best = (Number){strtod(at, NULL), decimals};
            best_merit = merit;
        }
        at = point + decimals;
    }
    return best;
}

double user_title_time(void)
{
    return title_number().value;
}

double user_title_precision(void)
{
    return pow(10, -title_number().decimals);
}
