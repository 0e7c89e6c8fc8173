/* Starting and stopping Python, and crossing into it. */
#include "host.h"

#include <unistd.h>

#include "boot.h"

bool host_closed;
Hooks hooks;
PyObject *FreedObjectError;

#define FRAMES_TO_REPORT 100

static Boot boot;
static bool reporting_failed;
static PyThreadState *main_thread;

bool require_engine(void) {
    if (host_closed) PyErr_SetString(PyExc_RuntimeError, "the engine has shut down");
    return !host_closed;
}

bool enter_python(Entry *entry) {
    if (host_closed) return false;
    entry->gil = PyGILState_Ensure();
    PyErr_Fetch(&entry->pending[0], &entry->pending[1], &entry->pending[2]);
    return true;
}

static void report_exception(void) {
    PyObject *type, *exception, *traceback;
    PyErr_Fetch(&type, &exception, &traceback);
    PyErr_NormalizeException(&type, &exception, &traceback);
    if (traceback) PyException_SetTraceback(exception, traceback);
    /* Reporting a RecursionError needs a few more frames than the limit allows. */
    Py_SetRecursionLimit(Py_GetRecursionLimit() + FRAMES_TO_REPORT);
    PyObject *result = hooks.report_exception ? PyObject_CallOneArg(hooks.report_exception, exception) : NULL;
    Py_SetRecursionLimit(Py_GetRecursionLimit() - FRAMES_TO_REPORT);
    if (!result) {
        reporting_failed = true;
        PyErr_Clear();
        PyErr_Display(type, exception, traceback);
    }
    Py_XDECREF(result);
    Py_XDECREF(type);
    Py_XDECREF(exception);
    Py_XDECREF(traceback);
}

void leave_python(Entry *entry) {
    if (PyErr_Occurred()) report_exception();
    if (entry->pending[0]) PyErr_Restore(entry->pending[0], entry->pending[1], entry->pending[2]);
    PyGILState_Release(entry->gil);
}

static PyObject *set_hooks(PyObject *module, PyObject *args) {
    Hooks given;
    if (!PyArg_ParseTuple(args, "OOO", &given.class_for_name, &given.class_for_type, &given.report_exception))
        return NULL;
    Py_INCREF(args); /* Keeps the hooks alive for good. */
    hooks = given;
    Py_RETURN_NONE;
}

static PyObject *log_error(PyObject *module, PyObject *args) {
    const char *message, *function, *file;
    int line;
    if (!PyArg_ParseTuple(args, "sssi", &message, &function, &file, &line)) return NULL;
    /* A script may be registered as a logger, and another thread may be inside it already. */
    Py_BEGIN_ALLOW_THREADS
    gd.print_script_error(message, function, file, line, false);
    Py_END_ALLOW_THREADS
    Py_RETURN_NONE;
}

static PyObject *is_closed(PyObject *module, PyObject *unused) { return PyBool_FromLong(host_closed); }

static PyMethodDef lifecycle_functions[] = {
    {"set_hooks", set_hooks, METH_VARARGS, NULL},
    {"log_error", log_error, METH_VARARGS, NULL},
    {"is_closed", is_closed, METH_NOARGS, NULL},
    {0},
};

static PyObject *create_module(void) {
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "_godot", .m_size = -1};
    PyTypeObject *types[] = {&ValueType, &ObjectType, &MethodType, &PinnedBufferType, &MemberTableType};
    PyMethodDef *functions[] = {lifecycle_functions, value_functions,    object_functions,   buffer_functions,
                                callable_functions,  instance_functions, extension_functions};
    PyObject *module = PyModule_Create(&definition);
    if (!module) return NULL;
    FreedObjectError = PyErr_NewException("_godot.FreedObjectError", PyExc_ReferenceError, NULL);
    bool ok = PyModule_AddObjectRef(module, "FreedObjectError", FreedObjectError) == 0;
    for (size_t i = 0; ok && i < sizeof types / sizeof *types; i++) ok = PyModule_AddType(module, types[i]) == 0;
    for (size_t i = 0; ok && i < sizeof functions / sizeof *functions; i++)
        ok = PyModule_AddFunctions(module, functions[i]) == 0;
    if (!ok) Py_CLEAR(module);
    return module;
}

static PyStatus start_interpreter(void) {
    PyPreConfig preconfig;
    PyPreConfig_InitIsolatedConfig(&preconfig);
    preconfig.utf8_mode = 1;
    PyStatus status = Py_PreInitialize(&preconfig);
    if (PyStatus_Exception(status)) return status;
    PyImport_AppendInittab("_godot", create_module);

    PyConfig config;
    PyConfig_InitIsolatedConfig(&config);
    config.buffered_stdio = 0; /* Keeps print() in order with the engine's log. */
    /* Python finds its virtual environment from the executable's place. */
    status = PyConfig_SetBytesString(&config, &config.executable, boot.executable);
    if (!PyStatus_Exception(status)) status = Py_InitializeFromConfig(&config);
    PyConfig_Clear(&config);
    return status;
}

static PyObject *call_main(const char *function) {
    PyObject *module = PyImport_ImportModule("python_host.main");
    PyObject *result = module ? PyObject_CallMethod(module, function, NULL) : NULL;
    Py_XDECREF(module);
    if (!result) report_exception();
    return result;
}

static void fail_to_start(const char *cause) {
    char message[512];
    snprintf(message, sizeof message, "Python did not start: %s", cause);
    gd.print_error(message, "python_host", "", 0, true);
    if (is_strict()) {
        fflush(NULL);
        _exit(1);
    }
}

static void initialize(void *userdata, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    engine_load(boot.get_proc_address, boot.library);
    PyStatus status = start_interpreter();
    if (PyStatus_Exception(status)) {
        fail_to_start(status.err_msg ? status.err_msg : "the interpreter exited");
        return;
    }
    PyObject *folder = PyUnicode_DecodeFSDefault(boot.python_folder);
    if (folder) PyList_Insert(PySys_GetObject("path"), 0, folder);
    Py_XDECREF(folder);
    PyObject *result = call_main("start");
    if (!result) fail_to_start("see the traceback above");
    Py_XDECREF(result);
    main_thread = PyEval_SaveThread();
}

static void exit_with_failure(void) {
    fflush(NULL);
    _exit(1);
}

#ifdef __GLIBC__
static void exit_at_once(int status, void *unused) {
    fflush(NULL);
    _exit(status);
}
#endif

static void deinitialize(void *userdata, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE || !main_thread) return;
    PyEval_RestoreThread(main_thread);
    Py_XDECREF(call_main("stop"));
    PyObject *verdict = call_main("has_failed");
    bool failed = verdict == Py_True || (reporting_failed && is_strict());
    Py_XDECREF(verdict);

    host_closed = true;
    values_release_all();
    extension_classes_unregister();
#ifdef __GLIBC__
    /* A daemon thread may be deep in a native library such as LLVM, whose static destructors would crash it. */
    if (PyInterpreterState_ThreadHead(PyInterpreterState_Get()) != main_thread) on_exit(exit_at_once, NULL);
#endif
    /* The engine reports the last quit() it was given, which need not be ours. */
    if (failed) atexit(exit_with_failure);
    Py_FinalizeEx();
}

EXPORTED void python_host_core_init(const Boot *given, GDExtensionInitialization *initialization) {
    boot = *given;
    *initialization = (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, NULL, initialize, deinitialize};
}
