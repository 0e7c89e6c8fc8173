"""Builds the Python host and the py4godot type stubs, for the engine in GODOT and the Python that runs SCons."""

import os
import sys

ADDON = "addons/python_host"
sys.path.insert(0, Dir(f"{ADDON}/python").abspath)

import host_build

try:
    engine, compiler = host_build.find_engine(), host_build.find_compiler()
    host_build.check_python()
except host_build.BuildError as error:
    sys.exit(str(error))

SetOption("num_jobs", os.cpu_count() or 1)
DefaultEnvironment(tools=[])
env = Environment(
    tools=["cc", "link", "textfile"],
    ENV=os.environ,
    GODOT=str(engine),
    CC=compiler,
    CPPPATH=["build/api"],
    # As system headers, Python's are neither scanned nor warned about.
    CCFLAGS=["-isystem", str(host_build.PYTHON_HEADERS), "-std=gnu11", "-O2", "-g", "-fPIC", "-fvisibility=hidden"]
    + ["-Wall", "-Wextra", "-Wno-unused-parameter", "-Wno-missing-field-initializers"],
    CPPDEFINES={"BUILT_FOR_PYTHON": rf"\"{host_build.PYTHON_VERSION}\""},
    SHCCCOMSTR="Compiling $SOURCE",
    SHLINKCOMSTR="Linking $TARGET",
)

# The Python files that decide what the generated files hold.
generator = [f"{ADDON}/python/python_host/{name}.py" for name in ("api", "public")] + Glob("site_scons/*.py")
header, index = env.Command(
    ["build/api/gdextension_interface.h", "build/api/api.index"],
    [Value(host_build.fingerprint(engine)), generator],
    Action(host_build.dump_api, "Reading the engine's API"),
)
stubs = env.Command("build/stubs/files.txt", [index, generator], Action(host_build.generate_stubs, "Writing stubs"))

objects = {
    source.name: env.SharedObject(f"build/host/{source.name[:-2]}", source) for source in Glob(f"{ADDON}/src/*.c")
}
boot = env.SharedLibrary("build/host/python_host", objects.pop("boot.c"), LIBS=["dl"])
core = env.SharedLibrary("build/host/python_host_core", list(objects.values()))

installed = [
    env.Command(f"{ADDON}/bin/{product.name}", product, Action(host_build.install, None))
    for product in (boot[0], core[0], index)
]
installed += env.Command(
    ".godot/extension_list.cfg", f"{ADDON}/python_host.gdextension", Action(host_build.enlist, None)
)
Precious(installed)
unscanned = [env.Textfile(f"{folder}/.gdignore", [""], TEXTFILESUFFIX="") for folder in ("build", f"{ADDON}/bin")]
Default(Alias("host", [installed, stubs, unscanned]))
