// The class LedgehoundNative: one world, with a method for each function of ledgehound.h that the nodes use. A method
// returns null if it fails, and `message` then says why.
#include "conversions.hpp"
#include "engine_function.hpp"

#include <span>

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

namespace ledgehound::godot {
namespace {

constexpr const char* className = "LedgehoundNative";
constexpr const char* baseClassName = "RefCounted";

/// One call from a script.
struct Call {
    lh_world* world = nullptr;
    std::span<const GDExtensionConstVariantPtr> arguments;
    ArgumentStorage storage;

    /// Null past the last.
    Variant argument(std::size_t index) const {
        return index < arguments.size() ? Variant::copyOf(arguments[index]) : Variant{};
    }
    const char* text(std::size_t index) { return storage.toText(argument(index)); }
    std::int32_t integer(std::size_t index) const { return toInteger(argument(index)); }
};

Variant resultOf(lh_result result, const Variant& value = true) { return result == LH_OK ? value : Variant{}; }

/// For a function that sets a number.
template <class Get> Variant readNumber(Get get) {
    std::int32_t number = 0;
    const lh_result result = get(&number);
    return resultOf(result, number);
}

template <class Item, class Get> Variant readArray(Get get) {
    constexpr std::int32_t usualCapacity = 256;
    std::vector<Item> items;
    std::int32_t count = usualCapacity;
    lh_result result = LH_ERROR_CAPACITY;
    while (result == LH_ERROR_CAPACITY) {
        items.resize(static_cast<std::size_t>(count));
        result = get(items.data(), count, &count);
    }
    const Variant array = Variant::construct(GDEXTENSION_VARIANT_TYPE_ARRAY);
    for (const Item& item : std::span{items}.first(static_cast<std::size_t>(count)))
        array.call("append", {toVariant(item)});
    return resultOf(result, array);
}

template <class Item, lh_result (*get)(lh_world*, Item*, std::int32_t, std::int32_t*)> Variant getAll(Call& call) {
    return readArray<Item>([&](auto... array) { return get(call.world, array...); });
}

struct Method {
    const char* name = nullptr;
    Variant (*run)(Call&) = nullptr;
};

auto methods = std::to_array<Method>({
    {"message", [](Call& call) { return Variant{lh_message(call.world)}; }},
    {"open_terrain",
     [](Call& call) {
         const lh_options options = call.storage.toOptions(call.argument(0));
         const lh_terrain terrain = call.storage.toTerrain(call.argument(1));
         return resultOf(lh_open_terrain(call.world, &options, &terrain));
     }},
    {"update",
     [](Call& call) {
         const std::vector<lh_target> targets = call.storage.toTargets(call.argument(0));
         return resultOf(lh_update(call.world, targets.data(), static_cast<std::int32_t>(targets.size()),
                                   call.argument(1).toNumber()));
     }},
    {"get_enemies", getAll<lh_actor, lh_get_enemies>},
    {"get_props", getAll<lh_actor, lh_get_props>},
    {"get_shots", getAll<lh_shot, lh_get_shots>},
    {"get_telegraphs", getAll<lh_telegraph, lh_get_telegraphs>},
    {"get_hits", getAll<lh_hit, lh_get_hits>},
    {"get_events", getAll<lh_event, lh_get_events>},
    {"spawn",
     [](Call& call) {
         return readNumber([&](lh_id* id) {
             return lh_spawn(call.world, call.text(0), toVec2(call.argument(1)), call.integer(2), id);
         });
     }},
    {"remove", [](Call& call) { return resultOf(lh_remove(call.world, call.integer(0))); }},
    {"damage_actor",
     [](Call& call) {
         const lh_damage damage = toDamage(call.argument(1));
         return resultOf(lh_damage_actor(call.world, call.integer(0), &damage));
     }},
    {"damage_area",
     [](Call& call) {
         const lh_damage damage = toDamage(call.argument(1));
         return resultOf(lh_damage_area(call.world, toBox(call.argument(0)), &damage));
     }},
    {"set_terrain",
     [](Call& call) {
         const lh_terrain terrain = call.storage.toTerrain(call.argument(0));
         return resultOf(lh_set_terrain(call.world, &terrain));
     }},
    {"set_door", [](Call& call) { return resultOf(lh_set_door(call.world, call.text(0), call.argument(1).toBool())); }},
    {"find_route",
     [](Call& call) {
         return readArray<lh_route_step>([&](auto... array) {
             return lh_find_route(call.world, call.text(0), toVec2(call.argument(1)), toVec2(call.argument(2)),
                                  array...);
         });
     }},
    {"get_debug_lines",
     [](Call& call) {
         return readArray<lh_line>([&](auto... array) {
             return lh_get_debug_lines(call.world, static_cast<std::uint32_t>(call.integer(0)), array...);
         });
     }},
    {"take_snapshot",
     [](Call& call) { return readNumber([&](auto* id) { return lh_take_snapshot(call.world, id); }); }},
    {"restore_snapshot", [](Call& call) { return resultOf(lh_restore_snapshot(call.world, call.integer(0))); }},
    {"drop_snapshot", [](Call& call) { return resultOf(lh_drop_snapshot(call.world, call.integer(0))); }},
    {"poll_files",
     [](Call& call) { return readNumber([&](auto* changed) { return lh_poll_files(call.world, changed); }); }},
    {"reload", [](Call& call) { return resultOf(lh_reload(call.world)); }},
    {"save_replay", [](Call& call) { return resultOf(lh_save_replay(call.world, call.text(0))); }},
});

GDExtensionInterfaceGetProcAddress getEngineFunction = nullptr;

EngineFunction findFunction(const char* name) { return {getEngineFunction(name)}; }

void callMethod(void* method, GDExtensionClassInstancePtr world, const GDExtensionConstVariantPtr* arguments,
                GDExtensionInt count, GDExtensionVariantPtr result, GDExtensionCallError* error) noexcept {
    Call call{static_cast<lh_world*>(world), {arguments, static_cast<std::size_t>(count)}};
    static_cast<const Method*>(method)->run(call).assignTo(result);
    error->error = GDEXTENSION_CALL_OK;
}

GDExtensionObjectPtr createInstance(void* /*classData*/, GDExtensionBool /*notifies*/) {
    lh_world* world = nullptr;
    if (lh_create(LH_INTERFACE_VERSION, &world) != LH_OK) return nullptr;
    const GDExtensionInterfaceClassdbConstructObject2 construct = findFunction("classdb_construct_object2");
    const GDExtensionInterfaceObjectSetInstance setInstance = findFunction("object_set_instance");
    const GDExtensionObjectPtr object = construct(StringName{baseClassName}.get());
    setInstance(object, StringName{className}.get(), world);
    return object;
}

void registerClass(void* library, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    const GDExtensionInterfaceClassdbRegisterExtensionClass4 addClass =
        findFunction("classdb_register_extension_class4");
    const GDExtensionInterfaceClassdbRegisterExtensionClassMethod addMethod =
        findFunction("classdb_register_extension_class_method");
    const GDExtensionClassCreationInfo4 description{
        .is_exposed = 1,
        .create_instance_func = createInstance,
        .free_instance_func = [](void* /*classData*/, void* world) { lh_destroy(static_cast<lh_world*>(world)); }};
    addClass(library, StringName{className}.get(), StringName{baseClassName}.get(), &description);

    // PROPERTY_USAGE_NIL_IS_VARIANT, which says that a result may have any type.
    constexpr std::uint32_t anyType = 1U << 17U;
    StringName noName{""};
    void* emptyString = nullptr;
    GDExtensionPropertyInfo result{GDEXTENSION_VARIANT_TYPE_NIL, noName.get(), noName.get(), 0, &emptyString, anyType};
    for (Method& method : methods) {
        StringName name{method.name};
        const GDExtensionClassMethodInfo info{.name = name.get(),
                                              .method_userdata = &method,
                                              .call_func = callMethod,
                                              .method_flags =
                                                  GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_VARARG,
                                              .has_return_value = 1,
                                              .return_value_info = &result};
        addMethod(library, StringName{className}.get(), &info);
    }
}

void unregisterClass(void* library, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    const GDExtensionInterfaceClassdbUnregisterExtensionClass remove =
        findFunction("classdb_unregister_extension_class");
    remove(library, StringName{className}.get());
}

} // namespace

extern "C" EXPORTED GDExtensionBool initLedgehoundExtension(GDExtensionInterfaceGetProcAddress getFunction,
                                                            GDExtensionClassLibraryPtr library,
                                                            GDExtensionInitialization* initialization) {
    getEngineFunction = getFunction;
    loadEngineFunctions(getFunction);
    *initialization = {GDEXTENSION_INITIALIZATION_SCENE, library, registerClass, unregisterClass};
    return 1;
}

} // namespace ledgehound::godot
