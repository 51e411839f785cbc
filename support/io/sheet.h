// sheet.h: the rows and cells of a table that was typed, or saved from a spreadsheet.
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    char *text;     // Unquoted and trimmed.
    int start, end; // Where it stood, in bytes from the start of its row.
} Cell;

// Set the first three fields and leave the rest 0. The text is not changed.
typedef struct {
    const char *rest;
    int lines_passed;
    char separator; // A comma, semicolon or tab; or a space, for any run of spaces and tabs.

    int line; // On which the row starts. A quoted cell may run over several.
    Cell *cells;
    int count;
    bool has_tabs;

    char *buffer;
    int cell_capacity, buffer_capacity;
} Sheet;

// Reads the next row, which may be empty; false at the end of the text. Outside quotes, a # with
// blanks around it starts a comment.
bool sheet_next_row(Sheet *sheet);

// The text in a column of that row: "" beyond its end.
const char *sheet_cell(const Sheet *sheet, int column);

// For a table typed with spaces. If the row is short, the header is spaced out, and each cell
// stands under one name of it, puts empty cells into the gaps and returns true.
bool sheet_line_up(Sheet *sheet, const Sheet *header);

void sheet_free(Sheet *sheet);

// A text as one field, which the caller frees. It is quoted if need be. Text that a spreadsheet
// would run as a formula (it starts with =, +, -, @, a tab or CR) gets an apostrophe in front.
char *sheet_field(const char *text);

// Writes that, with no comma after it.
void sheet_write_field(FILE *stream, const char *text);

// The text of a field that has been read back and unquoted: without that apostrophe.
const char *sheet_unguarded(const char *field);
