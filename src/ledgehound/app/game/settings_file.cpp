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

/// A file may leave these out.
constexpr std::array optionalButtons{Button::Parry, Button::Cast, Button::Heal};

/// Its defaults that are still free, or else the first spare input that is.
template <class Input>
void bindToFreeInputs(DeviceBindings<Input>& bindings, Button button, const std::vector<Input>& defaults,
                      Input firstSpare, Input lastSpare) {
    std::vector<Input>& inputs = bindings.inputsFor(button);
    for (const Input input : defaults)
        if (!bindings.findButton(input)) inputs.push_back(input);
    for (int code = static_cast<int>(firstSpare); inputs.empty() && code <= static_cast<int>(lastSpare); ++code)
        if (const auto input = static_cast<Input>(code); isBindable(input) && !bindings.findButton(input))
            inputs.push_back(input);
}

/// Applies all of the bindings, or else none and returns the reason.
template <class Input, class Parse>
std::optional<std::string> parseBindings(const NamedBindings& written, Parse parse, Input firstSpare, Input lastSpare,
                                         DeviceBindings<Input>& bindings) {
    DeviceBindings<Input> read;
    for (const Button button : allButtons) {
        for (const std::string& name : written.inputsFor(button)) {
            const std::optional<Input> input = parse(name);
            if (!input || !isBindable(*input)) return fmt::format("'{}' cannot be bound to {}", name, nameOf(button));
            if (read.findButton(*input)) return fmt::format("'{}' is bound twice", name);
            read.inputsFor(button).push_back(*input);
        }
    }
    for (const Button button : optionalButtons)
        if (read.inputsFor(button).empty())
            bindToFreeInputs(read, button, bindings.inputsFor(button), firstSpare, lastSpare);
    for (const Button button : allButtons)
        if (read.inputsFor(button).empty()) return fmt::format("nothing is bound to {}", nameOf(button));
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
    for (const Button button : optionalButtons) written.keys.inputsFor(button) = written.pad.inputsFor(button) = {};
    loadPreferences(*file_, describe(written), diagnostics);
    savedSettings_ = written.settings;
    if (const auto fault = parseBindings(written.keys, parseScancodeName, SDL_SCANCODE_A, SDL_SCANCODE_0,
                                         savedSettings_.controls.keyBindings))
        diagnostics.warn({file_->string()}, *fault + ", so the keyboard keeps its defaults");
    if (const auto fault = parseBindings(written.pad, parseEnum<GamepadInput>, GamepadInput::South,
                                         GamepadInput::StickRight, savedSettings_.controls.gamepadBindings))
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
