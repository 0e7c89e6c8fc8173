#include "engine.h"

Engine gd;

void engine_load(GDExtensionInterfaceGetProcAddress get_proc_address, GDExtensionClassLibraryPtr library) {
#define LOAD(name, Type) gd.name = (GDExtensionInterface##Type)(void *)get_proc_address(#name);
    ENGINE_FUNCTIONS(LOAD)
#undef LOAD
    gd.library = library;
    for (int type = TYPE(BOOL); type < TYPE_COUNT; type++) {
        gd.pack[type] = gd.get_variant_from_type_constructor(type);
        gd.unpack[type] = gd.get_variant_to_type_constructor(type);
        gd.contents[type] = gd.variant_get_ptr_internal_getter(type);
        gd.destroy[type] = gd.variant_get_ptr_destructor(type);
    }
}
