#pragma once

#include <gdextension_interface.h>

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

/// As much of Godot's values as the add-on needs, over the engine's own C interface.
namespace ledgehound::godot {

/// Call before any value is made.
void loadEngineFunctions(GDExtensionInterfaceGetProcAddress getFunction);

class StringName {
public:
    explicit StringName(const char* text);
    ~StringName();
    StringName(const StringName&) = delete;
    StringName& operator=(const StringName&) = delete;

    void* get() { return &handle_; }

private:
    void* handle_ = nullptr;
};

class Variant {
public:
    /// Null.
    Variant();
    Variant(bool value);
    Variant(std::int64_t value);
    Variant(std::int32_t value) : Variant(std::int64_t{value}) {}
    Variant(double value);
    Variant(const char* text);
    Variant(const Variant& other);
    Variant& operator=(const Variant&) = delete;
    ~Variant();

    static Variant copyOf(GDExtensionConstVariantPtr value);
    /// As the type's constructor in a script would.
    static Variant construct(GDExtensionVariantType type, std::initializer_list<Variant> arguments = {});
    static Variant dictionary(std::initializer_list<std::pair<Variant, Variant>> entries);

    /// Replaces what the engine has at `place`.
    void assignTo(GDExtensionVariantPtr place) const;

    bool isNull() const;
    /// These three give false, 0 and "" for null.
    bool toBool() const;
    double toNumber() const;
    std::string toText() const;
    /// The items of any kind of array.
    std::vector<Variant> toItems() const;

    /// A dictionary's entry, or a member such as a vector's "x". Null if there is none.
    Variant operator[](const Variant& key) const;
    Variant call(const char* method, std::initializer_list<Variant> arguments = {}) const;

private:
    /// Has `initialise` construct the value in place.
    template <class Initialise> Variant(std::in_place_t /*tag*/, Initialise initialise) { initialise(storage_.data()); }

    /// Enough for an engine that is built with double precision.
    std::array<std::uint64_t, 5> storage_{};
};

} // namespace ledgehound::godot
