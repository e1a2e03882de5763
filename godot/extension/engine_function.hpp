#pragma once

#include <gdextension_interface.h>

namespace ledgehound::godot {

/// A function that the engine has given by its name. It converts to the type of function that it is assigned to.
struct EngineFunction {
    GDExtensionInterfaceFunctionPtr address = nullptr;

    template <class Function> operator Function*() const { return reinterpret_cast<Function*>(address); }
};

} // namespace ledgehound::godot
