#!/bin/sh
# Which .c files of the library each program needs: needs.sh lab01_keyframe project...
#
# A program needs the headers that its folder and its exercises' checks include, and then what those
# need. A header needs the .c file of its name, and each one in its folder that has no header of its
# own. For each such .c file this prints a word such as lab01_keyframe:common/anim/key.c.
export LC_ALL=C
grep -rHoE --include='*.[ch]' '#[[:blank:]]*(include[[:blank:]]*["<][^">]*|pragma|ifndef)' \
    common support tests/checks "$@" | awk -F : -v programs="$*" '
    function folder_of(path) {
        sub(/[^\/]*$/, "", path)
        return path
    }

    # The lists are of paths, each with a colon before it.
    function need(list,    paths, i) {
        for (i = split(list, paths, ":"); i > 1; i--)
            if (!(paths[i] in needed))
                needed[paths[i]] = pending[++pending_count] = paths[i]
    }
    function follow(file,    names, i) {
        for (i = split(includes[file], names, ":"); i > 1; i--)
            need(headers_called[names[i]])
        if (file ~ /^(common|support)\/.*\.h$/)
            need(":" substr(file, 1, length(file) - 1) "c" without_header[folder_of(file)])
    }
    function is_own(file, program) {
        if (program ~ /^lab/ && file ~ "^tests/checks/(check|driver/|" (substr(program, 4, 2) + 0) "[.])")
            return 1
        return index(file, program "/") == 1
    }
    function print_needs(program,    file) {
        split("", needed)
        for (file in files)
            if (is_own(file, program))
                need(":" file)
        while (pending_count > 0)
            follow(pending[pending_count--])
        for (file in needed)
            if (file in files && file ~ /^(common|support)\/.*\.c$/)
                print program ":" file
    }

    { files[$1] = 1 }
    split($2, quoted, /["<]/) == 2 {
        # Windows takes a backslash, and like macOS it takes no notice of capitals.
        name = tolower(quoted[2])
        gsub(/\\/, "/", name)
        sub(/^(\.\.?\/)+/, "", name)
        includes[$1] = includes[$1] ":" name
    }
    END {
        for (file in files) {
            if (file ~ /\.h$/) {
                # It may be included by any ending of its path.
                name = tolower(file)
                do
                    headers_called[name] = headers_called[name] ":" file
                while (sub(/^[^\/]*\//, "", name))
            } else if (!((substr(file, 1, length(file) - 1) "h") in files)) {
                without_header[folder_of(file)] = without_header[folder_of(file)] ":" file
            }
        }
        for (i = split(programs, folders, " "); i > 0; i--)
            print_needs(folders[i])
    }'
