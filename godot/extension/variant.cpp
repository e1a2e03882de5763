#include "variant.hpp"

#include "engine_function.hpp"

namespace ledgehound::godot {
namespace {

struct EngineFunctions {
    GDExtensionInterfaceGetProcAddress getFunction = nullptr;
    GDExtensionInterfaceVariantNewNil newNil = find("variant_new_nil");
    GDExtensionInterfaceVariantNewCopy newCopy = find("variant_new_copy");
    GDExtensionInterfaceVariantDestroy destroy = find("variant_destroy");
    GDExtensionInterfaceVariantConstruct construct = find("variant_construct");
    GDExtensionInterfaceVariantCall call = find("variant_call");
    GDExtensionInterfaceVariantGet get = find("variant_get");
    GDExtensionInterfaceVariantSet set = find("variant_set");
    GDExtensionInterfaceVariantGetType getType = find("variant_get_type");
    GDExtensionInterfaceVariantBooleanize booleanize = find("variant_booleanize");
    GDExtensionInterfaceGetVariantFromTypeConstructor fromType = find("get_variant_from_type_constructor");
    GDExtensionInterfaceGetVariantToTypeConstructor toType = find("get_variant_to_type_constructor");
    GDExtensionInterfaceVariantGetPtrDestructor destructorOf = find("variant_get_ptr_destructor");
    GDExtensionInterfaceStringNewWithUtf8Chars newString = find("string_new_with_utf8_chars");
    GDExtensionInterfaceStringToUtf8Chars stringToUtf8 = find("string_to_utf8_chars");
    GDExtensionInterfaceStringNameNewWithUtf8Chars newStringName = find("string_name_new_with_utf8_chars");

    EngineFunction find(const char* name) const { return {getFunction ? getFunction(name) : nullptr}; }
} engine;

std::vector<GDExtensionConstVariantPtr> addressesOf(std::initializer_list<Variant> values) {
    std::vector<GDExtensionConstVariantPtr> addresses;
    for (const Variant& value : values) addresses.push_back(&value);
    return addresses;
}

} // namespace

void loadEngineFunctions(GDExtensionInterfaceGetProcAddress getFunction) { engine = {getFunction}; }

StringName::StringName(const char* text) { engine.newStringName(&handle_, text); }
StringName::~StringName() { engine.destructorOf(GDEXTENSION_VARIANT_TYPE_STRING_NAME)(&handle_); }

Variant::Variant() { engine.newNil(this); }
Variant::Variant(bool value) { engine.fromType(GDEXTENSION_VARIANT_TYPE_BOOL)(this, &value); }
Variant::Variant(std::int64_t value) { engine.fromType(GDEXTENSION_VARIANT_TYPE_INT)(this, &value); }
Variant::Variant(double value) { engine.fromType(GDEXTENSION_VARIANT_TYPE_FLOAT)(this, &value); }
Variant::Variant(const Variant& other) { engine.newCopy(this, &other); }
Variant::~Variant() { engine.destroy(this); }

Variant::Variant(const char* text) {
    void* string = nullptr;
    engine.newString(&string, text);
    engine.fromType(GDEXTENSION_VARIANT_TYPE_STRING)(this, &string);
    engine.destructorOf(GDEXTENSION_VARIANT_TYPE_STRING)(&string);
}

Variant Variant::copyOf(GDExtensionConstVariantPtr value) {
    return {std::in_place, [&](void* result) { engine.newCopy(result, value); }};
}

Variant Variant::construct(GDExtensionVariantType type, std::initializer_list<Variant> arguments) {
    return {std::in_place, [&](void* result) {
                GDExtensionCallError error{};
                engine.construct(type, result, addressesOf(arguments).data(),
                                 static_cast<std::int32_t>(arguments.size()), &error);
            }};
}

Variant Variant::dictionary(std::initializer_list<std::pair<Variant, Variant>> entries) {
    Variant made = construct(GDEXTENSION_VARIANT_TYPE_DICTIONARY);
    GDExtensionBool isValid = 0;
    for (const auto& [key, value] : entries) engine.set(&made, &key, &value, &isValid);
    return made;
}

void Variant::assignTo(GDExtensionVariantPtr place) const {
    engine.destroy(place);
    engine.newCopy(place, this);
}

bool Variant::isNull() const { return engine.getType(this) == GDEXTENSION_VARIANT_TYPE_NIL; }
bool Variant::toBool() const { return engine.booleanize(this) != 0; }

double Variant::toNumber() const {
    Variant copy = *this;
    double number = 0;
    engine.toType(GDEXTENSION_VARIANT_TYPE_FLOAT)(&number, &copy);
    return number;
}

std::string Variant::toText() const {
    if (isNull()) return "";
    Variant copy = *this;
    void* string = nullptr;
    engine.toType(GDEXTENSION_VARIANT_TYPE_STRING)(&string, &copy);
    std::string text(static_cast<std::size_t>(engine.stringToUtf8(&string, nullptr, 0)), '\0');
    engine.stringToUtf8(&string, text.data(), std::ssize(text));
    engine.destructorOf(GDEXTENSION_VARIANT_TYPE_STRING)(&string);
    return text;
}

std::vector<Variant> Variant::toItems() const {
    std::vector<Variant> items;
    const auto count = static_cast<std::int64_t>(call("size").toNumber());
    items.reserve(static_cast<std::size_t>(count));
    for (std::int64_t index = 0; index < count; ++index) items.push_back((*this)[index]);
    return items;
}

Variant Variant::operator[](const Variant& key) const {
    GDExtensionBool isValid = 0;
    return {std::in_place, [&](void* result) { engine.get(this, &key, result, &isValid); }};
}

Variant Variant::call(const char* method, std::initializer_list<Variant> arguments) const {
    // A copy of an array or a dictionary is the same one.
    Variant self = *this;
    return {std::in_place, [&](void* result) {
                GDExtensionCallError error{};
                engine.call(&self, StringName{method}.get(), addressesOf(arguments).data(), std::ssize(arguments),
                            result, &error);
            }};
}

} // namespace ledgehound::godot
