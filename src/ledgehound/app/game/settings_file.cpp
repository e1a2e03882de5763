#include <ledgehound/app/game/settings_file.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/save/preferences.hpp>
#include <ledgehound/io/save/save_file.hpp>

#include <SDL_keyboard.h>
#include <fmt/format.h>

namespace ledgehound {
namespace {

using NamedBindings = DeviceBindings<std::string>;

std::optional<SDL_Scancode> parseScancodeName(std::string_view name) {
    const SDL_Scancode key = SDL_GetScancodeFromName(std::string{name}.c_str());
    return key == SDL_SCANCODE_UNKNOWN ? std::nullopt : std::optional{key};
}

template <class Input, class Name> NamedBindings toNamedBindings(const DeviceBindings<Input>& bindings, Name name) {
    NamedBindings result;
    for (const Button button : allButtons)
        for (const Input input : bindings.inputsFor(button)) result.inputsFor(button).emplace_back(name(input));
    return result;
}

/// Applies all of the bindings, or else none and returns the reason.
template <class Input, class Parse>
std::optional<std::string> parseBindings(const NamedBindings& written, Parse parse, DeviceBindings<Input>& bindings) {
    DeviceBindings<Input> read;
    for (const Button button : allButtons) {
        if (written.inputsFor(button).empty()) return fmt::format("nothing is bound to {}", nameOf(button));
        for (const std::string& name : written.inputsFor(button)) {
            const std::optional<Input> input = parse(name);
            if (!input || !isBindable(*input)) return fmt::format("'{}' cannot be bound to {}", name, nameOf(button));
            if (read.findButton(*input)) return fmt::format("'{}' is bound twice", name);
            read.inputsFor(button).push_back(*input);
        }
    }
    bindings = std::move(read);
    return std::nullopt;
}

/// The settings as the file has them, with inputs by name.
struct SerializedSettings {
    explicit SerializedSettings(const UserSettings& from)
        : settings(from), keys(toNamedBindings(from.controls.keyBindings, SDL_GetScancodeName)),
          pad(toNamedBindings(from.controls.gamepadBindings, nameOf<GamepadInput>)) {}

    UserSettings settings;
    NamedBindings keys;
    NamedBindings pad;
};

FieldTable describe(std::string_view key, NamedBindings& bindings) {
    FieldTable table{.key = key};
    for (const Button button : allButtons) table.add(nameOf(button), bindings.inputsFor(button), {});
    return table;
}

FieldTable describe(SerializedSettings& written) {
    UserSettings& settings = written.settings;
    constexpr FieldInfo share{.min = 0, .max = 1};
    return {.fields = {{"always_run", settings.controls.alwaysRun, {}}},
            .tables = {{"volume",
                        {{"master", settings.volumes.master, share},
                         {"music", settings.volumes.music, share},
                         {"effects", settings.volumes.effects, share}}},
                       {"comfort",
                        {{"shake", settings.accessibility.screenShakeEnabled, {}},
                         {"flashes", settings.accessibility.flashesEnabled, {}}}},
                       {"window",
                        {{"full_screen", settings.fullScreen, {}},
                         {"size", settings.windowSizeInPoints, {"points", 1, 16384}}}},
                       describe("keyboard", written.keys),
                       describe("controller", written.pad)}};
}

} // namespace

SettingsFile::SettingsFile(std::filesystem::path file, Diagnostics& diagnostics) : file_(std::move(file)) {
    const std::size_t earlier = diagnostics.all().size();
    SerializedSettings written{savedSettings_};
    loadPreferences(*file_, describe(written), diagnostics);
    savedSettings_ = written.settings;
    if (const auto fault = parseBindings(written.keys, parseScancodeName, savedSettings_.controls.keyBindings))
        diagnostics.warn({file_->string()}, *fault + ", so the keyboard keeps its defaults");
    if (const auto fault = parseBindings(written.pad, parseEnum<GamepadInput>, savedSettings_.controls.gamepadBindings))
        diagnostics.warn({file_->string()}, *fault + ", so the controller keeps its defaults");
    fileWasCorrupt_ = diagnostics.all().size() > earlier;
}

void SettingsFile::store(const UserSettings& settings, Diagnostics& diagnostics) {
    if (!file_ || settings == savedSettings_) return;
    if (fileWasCorrupt_ && pathExists(*file_)) {
        Diagnostics failure;
        const auto copy = makeBackupCopy(*file_, failure);
        if (!copy) return diagnostics.warn({file_->string()}, "it cannot be copied aside, so no settings are saved");
        diagnostics.warn({file_->string()}, "the damaged settings are kept as " + copy->string());
    }
    fileWasCorrupt_ = false;
    SerializedSettings written{settings};
    Diagnostics failure;
    savePreferences(*file_, describe(written), failure);
    diagnostics.addAll(failure);
    // After a failure, the next call tries again.
    if (failure.all().empty()) savedSettings_ = settings;
}

} // namespace ledgehound
