#include <ledgehound/defs/field_text.hpp>
#include <ledgehound/io/document.hpp>
#include <ledgehound/io/scenarios/draft.hpp>
#include <ledgehound/io/text.hpp>
#include <ledgehound/io/write_toml.hpp>

#include <fmt/format.h>

#include <cctype>

namespace ledgehound {
namespace {

std::string tomlOfExpectation(Expectation expectation) {
    Expectation defaults;
    const Table base = describeExpectation(defaults);
    const Table table = describeExpectation(expectation);
    std::string text = "\n[[expect]]\n";
    for (std::size_t index = 0; index < table.fields.size(); ++index) {
        const Field& field = table.fields[index];
        const auto verb = enumNamed<Verb>(field.key);
        if (verb ? *verb == expectation.verb : textOf(field) != textOf(base.fields[index]))
            text += fmt::format("{} = {}\n", field.key, spacedTextOf(field));
    }
    return text;
}

std::string dottedKey(std::string_view path) {
    const std::size_t dot = path.find('.');
    const std::string first = tomlKey(path.substr(0, dot));
    return dot == std::string_view::npos ? first : first + '.' + dottedKey(path.substr(dot + 1));
}

} // namespace

std::filesystem::path ScenarioDraft::file() const {
    constexpr std::size_t longest = 80;
    std::string stem;
    for (std::string_view rest = def.name; !rest.empty() && stem.size() < longest;) {
        const std::string_view character = firstCharacter(rest);
        rest.remove_prefix(character.size());
        const auto byte = static_cast<unsigned char>(character.front());
        if (character.size() > 1)
            stem += character;
        else if (std::isalnum(byte) != 0)
            stem += static_cast<char>(std::tolower(byte));
        else if (!stem.empty() && !stem.ends_with('_'))
            stem += '_';
    }
    if (stem.ends_with('_')) stem.pop_back();
    return folder / ((stem.empty() ? "scenario" : stem) + ".toml");
}

std::string ScenarioDraft::text() const {
    ScenarioDef defaults;
    ScenarioDef plain = def;
    plain.input.clear();
    plain.spawns.clear();
    const Table base = describe(defaults);
    std::string text = fmt::format("format = {}\n{}", fileFormat, tomlOf(describe(plain), &base));
    if (playerAt) text += fmt::format("player_at = [{}, {}]\n", playerAt->x, playerAt->y);
    if (!def.input.empty()) text += fmt::format("input = '''\n{}'''\n", def.input);

    if (!settings.empty()) text += "\n[set]\n";
    for (const auto& [path, value] : settings) text += fmt::format("{} = {}\n", dottedKey(path), value);
    ScenarioDef spawning{.spawns = def.spawns};
    text += tomlOf(describe(spawning), &base);
    for (const Suggestion& suggestion : suggestions)
        if (suggestion.chosen) text += tomlOfExpectation(suggestion.expectation);
    if (room) text += "\n[room]\n" + explicitTomlOf(*room, "room");
    return text;
}

} // namespace ledgehound
