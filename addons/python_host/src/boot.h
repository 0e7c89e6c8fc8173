/* What the boot library hands to the core library. */
#pragma once

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "gdextension_interface.h"

#define EXPORTED __attribute__((visibility("default")))

typedef struct {
    GDExtensionInterfaceGetProcAddress get_proc_address;
    GDExtensionClassLibraryPtr library;
    const char *executable;
    const char *python_folder;
} Boot;

typedef void (*CoreEntry)(const Boot *boot, GDExtensionInitialization *initialization);

static inline bool is_strict(void) {
    const char *setting = getenv("PYTHON_HOST_STRICT");
    return setting && strcmp(setting, "1") == 0;
}
