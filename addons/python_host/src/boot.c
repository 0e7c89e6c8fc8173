/* The library Godot opens. It uses no Python symbol, so it can choose a libpython and only then open the core. */
#define _GNU_SOURCE
#include "boot.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define TEXT_SIZE (2 * PATH_MAX)

static Boot boot;

__attribute__((format(printf, 1, 2))) static bool fail(const char *format, ...) {
    char message[2 * TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    ((GDExtensionInterfacePrintError)(void *)boot.get_proc_address("print_error"))(message, "python_host", "", 0, true);
    if (is_strict()) {
        fflush(NULL);
        _exit(1);
    }
    return false;
}

/* Runs find_libpython.py, which prints the library's path, or else fails and prints what to do. */
static bool ask_for_libpython(char *answer, size_t size) {
    char script[2 * TEXT_SIZE];
    snprintf(script, sizeof script, "%s/find_libpython.py", boot.python_folder);
    char *command[] = {(char *)boot.executable, "-I", "-S", "-X", "utf8", script, BUILT_FOR_PYTHON, NULL};

    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) return fail("Cannot open a pipe: %s", strerror(errno));
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    pid_t child;
    int error = posix_spawn(&child, boot.executable, &actions, NULL, command, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (error) {
        close(ends[0]);
        return fail("Cannot run the Python interpreter %s: %s. Create the project's .venv, or set "
                    "PYTHON_HOST_EXECUTABLE to an interpreter's path.",
                    boot.executable, strerror(error));
    }

    size_t length = 0;
    ssize_t received;
    while ((received = read(ends[0], answer + length, size - 1 - length)) != 0) {
        if (received > 0) length += (size_t)received;
        else if (errno != EINTR) break;
    }
    answer[length] = '\0';
    close(ends[0]);

    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    if (length == 0) return fail("%s does not behave like a Python interpreter.", boot.executable);
    return status == 0 || fail("%s", answer);
}

static void drop_last_parts(char *path, int count) {
    for (char *slash; count > 0 && (slash = strrchr(path, '/')); count--) *slash = '\0';
}

EXPORTED GDExtensionBool python_host_init(GDExtensionInterfaceGetProcAddress get_proc_address,
                                          GDExtensionClassLibraryPtr library,
                                          GDExtensionInitialization *initialization) {
    static char executable[TEXT_SIZE], python_folder[TEXT_SIZE];
    char folder[PATH_MAX], core_path[TEXT_SIZE], libpython[TEXT_SIZE];
    boot = (Boot){get_proc_address, library, executable, python_folder};

    /* Links stay unresolved: a project may link to an addon that lives elsewhere. */
    Dl_info self;
    if (!dladdr(&boot, &self)) return fail("Cannot tell where the Python host is installed.");
    snprintf(folder, sizeof folder, "%s", self.dli_fname);
    drop_last_parts(folder, 2);
    snprintf(core_path, sizeof core_path, "%s/bin/libpython_host_core.so", folder);
    snprintf(python_folder, sizeof python_folder, "%s/python", folder);
    drop_last_parts(folder, 2);
    const char *chosen = getenv("PYTHON_HOST_EXECUTABLE");
    if (chosen && *chosen) snprintf(executable, sizeof executable, "%s", chosen);
    else snprintf(executable, sizeof executable, "%s/.venv/bin/python", folder);

    if (!ask_for_libpython(libpython, sizeof libpython)) return false;
    /* Global, because extension modules such as numpy's expect Python's symbols to be in the process. */
    if (!dlopen(libpython, RTLD_NOW | RTLD_GLOBAL)) return fail("Cannot load libpython: %s", dlerror());
    void *core = dlopen(core_path, RTLD_NOW);
    CoreEntry enter = core ? (CoreEntry)dlsym(core, "python_host_core_init") : NULL;
    if (!enter) return fail("Cannot load the Python host: %s. Rebuild it with `python -m SCons`.", dlerror());
    enter(&boot, initialization);
    return true;
}
