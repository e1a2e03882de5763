#include <ledgehound/io/import/labels.hpp>

#include <algorithm>
#include <set>

namespace ledgehound::levels {
namespace {

using WordList = std::initializer_list<std::string_view>;

// These count as a whole name.
const WordList collisionWords{"solid", "collision", "collide", "collider", "collidable", "issolid", "bodytypestatic"};
const WordList groundWords{"ground", "platform", "terrain", "wall", "floor", "dirt", "stone", "rock", "brick", "block"};
const WordList noCollisionWords{"nocollide",       "nocollision", "nonsolid", "notsolid",    "sensor",    "issensor",
                                "bodytypedynamic", "route",       "path",     "patrolroute", "patrolpath"};
const WordList playerWords{"player", "playerstart", "playerspawn", "playerspawnpoint", "mainplayer", "hero"};
const WordList startWords{"spawnpoint", "spawn", "start", "startpoint"};
const WordList typePropertyNames{"class", "type", "kind", "collision", "collisiontype", "material", "terrain"};
const WordList falsePropertyValues{"false", "0", "no", "off", "none"};

// These count anywhere in a name.
const WordList oneWaySubstrings{"oneway", "jumpthrough", "dropthrough", "passthrough", "semisolid"};
const WordList ladderSubstrings{"ladder", "climbable"};
const WordList hazardSubstrings{"spike", "hazard", "lava", "lethal", "killzone", "deathzone", "donttouch"};
/// Negating one of these does not negate every hazard.
const WordList specificHazardWords{"spike", "lava"};
const WordList harmSubstrings{"damag", "kill", "hurt", "harm", "deadly", "danger"};
const WordList decorationSubstrings{"decor", "ornament", "background", "backdrop", "cosmetic", "parallax", "scenery"};

// These count as a word of a name.
const WordList decorationWords{"deco", "bg", "art"};
const WordList negations{"no", "non", "not", "nota", "un", "anti", "never", "without"};
const WordList negatingSuffixes{"free", "less", "proof"};
const WordList harmlessWords{"harmless", "safe", "inactive", "disabled"};
/// A name with one of these is that of a picture or a sound of the thing, or of something near it.
const WordList effectWords{"fake",   "visual",     "fx",   "vfx",     "sfx",   "effect",   "glow",  "light", "particle",
                           "shadow", "reflection", "sign", "warning", "sound", "ambience", "color", "colour"};

bool containsWord(WordList words, std::string_view word) { return std::ranges::count(words, word) > 0; }

std::string toSingular(std::string word) {
    if (word.size() > 1 && word.ends_with('s')) word.pop_back();
    return word;
}

/// A name's letters and digits in lower case, and where its words begin among them.
class TokenizedName {
public:
    explicit TokenizedName(std::string_view name) {
        const auto at = [&](std::size_t index) { return index < name.size() ? name[index] : ' '; };
        const auto isUpper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
        const auto isLower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
        const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
        const auto counts = [&](char letter) {
            return isUpper(letter) || isLower(letter) || isDigit(letter) || static_cast<unsigned char>(letter) > 127;
        };
        for (std::size_t index = 0; index < name.size(); ++index) {
            const char letter = name[index];
            const char before = index == 0 ? ' ' : name[index - 1];
            if (!counts(letter)) continue;
            const bool capital = isUpper(letter) && (!isUpper(before) || isLower(at(index + 1)));
            if (!counts(before) || capital || isDigit(letter) != isDigit(before))
                wordStarts_.push_back(letters_.size());
            letters_ += isUpper(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
        }
        wordStarts_.push_back(letters_.size());
    }

    const std::string& letters() const { return letters_; }

    bool hasWord(WordList words) const {
        for (std::size_t index = 1; index < wordStarts_.size(); ++index) {
            const std::string word =
                letters_.substr(wordStarts_[index - 1], wordStarts_[index] - wordStarts_[index - 1]);
            if (containsWord(words, word) || containsWord(words, toSingular(word))) return true;
        }
        return false;
    }

    /// It must begin a word or lie within one, so that "StoneWay" has no "oneway".
    std::optional<std::size_t> find(std::string_view part) const {
        for (auto at = letters_.find(part); at != std::string::npos; at = letters_.find(part, at + 1))
            if (const auto next = std::ranges::lower_bound(wordStarts_, at); *next == at || *next >= at + part.size())
                return at;
        return std::nullopt;
    }

    /// Whether the letters from `begin` to `end` are negated, as in "non-lethal", "no_spikes" and "SpikeFree".
    bool isNegated(std::size_t begin, std::size_t end) const {
        const std::string_view before = std::string_view{letters_}.substr(0, begin);
        const std::string_view after = std::string_view{letters_}.substr(end);
        const auto precedes = [&](std::string_view word) {
            return before.ends_with(word) && std::ranges::binary_search(wordStarts_, begin - word.size());
        };
        return std::ranges::any_of(negations, precedes) ||
               std::ranges::any_of(negatingSuffixes, [&](std::string_view word) { return after.starts_with(word); });
    }

private:
    std::string letters_;
    /// Ends with the number of letters.
    std::vector<std::size_t> wordStarts_;
};

std::string normalizeName(std::string_view name) { return toSingular(TokenizedName{name}.letters()); }

/// "Ground Layer 2" and "collision_tiles" are ground and collision.
std::string stripNameSuffixes(std::string_view name) {
    std::string word = normalizeName(name.substr(0, name.find_last_not_of("0123456789") + 1));
    for (const std::string_view filler : {"layer", "level", "tile", "object", "map"})
        if (word.size() > filler.size() && word.ends_with(filler))
            word = toSingular(word.substr(0, word.size() - filler.size()));
    return word;
}

template <class Test> const ImportLabel* findLabelIf(const ImportLabels& labels, Test test) {
    const auto found = std::ranges::find_if(labels, test);
    return found == labels.end() ? nullptr : &*found;
}

const ImportLabel* findLabelInWordList(const ImportLabels& labels, WordList words) {
    return findLabelIf(labels, [&](const ImportLabel& label) {
        return containsWord(words, normalizeName(label.name)) || containsWord(words, stripNameSuffixes(label.name));
    });
}

bool isOn(const ImportLabel* label) { return label && label->isEnabled; }

bool nameMeansDecoration(const TokenizedName& name) {
    return name.hasWord(decorationWords) || std::ranges::any_of(decorationSubstrings, [&](std::string_view part) {
               const auto at = name.find(part);
               return at && !name.isNegated(*at, *at + part.size());
           });
}

/// Such as "safe lava", "Lava (no damage)" and "not a hazard".
bool nameMeansHarmless(const TokenizedName& name) {
    const auto says = [&](std::string_view part, bool negated) {
        const auto at = name.find(part);
        return at && name.isNegated(*at, *at + part.size()) == negated;
    };
    return (name.hasWord(harmlessWords) && !says("safe", true)) ||
           std::ranges::any_of(harmSubstrings, [&](std::string_view part) { return says(part, true); });
}

WordList substringsForMaterial(TerrainMaterial material) {
    if (material == TerrainMaterial::Hazard) return hazardSubstrings;
    if (material == TerrainMaterial::Ladder) return ladderSubstrings;
    return material == TerrainMaterial::OneWay ? oneWaySubstrings : WordList{};
}

} // namespace

void addPropertyLabels(ImportLabels& labels, const std::string& name, const std::string& value) {
    const std::string said = TokenizedName{value}.letters();
    const bool off = containsWord(falsePropertyValues, said);
    labels.push_back({name, !off, true});
    if (value.empty() || off || said == "true") return;
    // Some properties say it by their value, as "bodyType = static" and "Class = Player" do.
    labels.push_back({name + '=' + value, true, true});
    if (containsWord(typePropertyNames, TokenizedName{name}.letters())) labels.push_back({value});
}

const ImportLabel* findLabel(const ImportLabels& labels, std::span<const std::string> names) {
    return findLabelIf(labels, [&](const ImportLabel& label) {
        return std::ranges::any_of(
            names, [&](const std::string& name) { return normalizeName(name) == normalizeName(label.name); });
    });
}

bool hasLabel(const ImportLabels& labels, std::string_view name) {
    return isOn(findLabel(labels, std::array{std::string{name}}));
}

const ImportLabel* findCollisionLabel(const ImportLabels& labels) {
    return findLabelInWordList(labels, collisionWords);
}
bool isLabeledGround(const ImportLabels& labels) { return isOn(findLabelInWordList(labels, groundWords)); }
bool isLabeledNoCollision(const ImportLabels& labels) { return isOn(findLabelInWordList(labels, noCollisionWords)); }
bool isLabeledPlayer(const ImportLabels& labels) { return isOn(findLabelInWordList(labels, playerWords)); }
bool isLabeledPlayerStart(const ImportLabels& labels) {
    return isLabeledPlayer(labels) || isOn(findLabelInWordList(labels, startWords));
}
bool mentionsSpikes(std::string_view name) { return TokenizedName{name}.find("spike").has_value(); }

bool isLabeledDecoration(const ImportLabels& labels) {
    return isOn(findLabelIf(labels, [](const ImportLabel& label) {
        // A property such as `backgroundColor` says nothing of the thing that has it.
        if (!label.isProperty) return nameMeansDecoration(TokenizedName{label.name});
        const std::string word = normalizeName(label.name);
        return containsWord({"decor", "decoration", "decorative", "background", "cosmetic"},
                            word.starts_with("is") ? word.substr(2) : word);
    }));
}

MaterialLabelMatch matchMaterialLabels(const ImportLabels& labels, TerrainMaterial material) {
    std::set<std::string> seen;
    std::set<std::string_view> deniedKinds;
    std::vector<std::pair<const ImportLabel*, std::string_view>> mentions;
    bool explicitlyNegated = false;
    for (const ImportLabel& label : labels) {
        const TokenizedName name{label.name};
        if (label.name.find('=') != std::string::npos || !seen.insert(name.letters()).second) continue;
        if (material == TerrainMaterial::Hazard && label.isEnabled && nameMeansHarmless(name)) {
            explicitlyNegated |= !label.isProperty || name.letters() == "harmless";
            continue;
        }
        if (material == TerrainMaterial::Hazard && (nameMeansDecoration(name) || name.hasWord(effectWords))) continue;
        for (const std::string_view part : substringsForMaterial(material)) {
            const auto at = name.find(part);
            if (!at) continue;
            const bool negated = name.isNegated(*at, *at + part.size());
            if (label.isEnabled && !negated)
                mentions.emplace_back(&label, part);
            else if (label.isEnabled == negated && containsWord(specificHazardWords, part))
                deniedKinds.insert(part);
            else if (label.isEnabled == negated)
                explicitlyNegated = true;
        }
    }
    // A property that is on overrides whatever a name says.
    for (const auto& [label, part] : mentions)
        if (label->isProperty && !(explicitlyNegated && containsWord(specificHazardWords, part))) return {label};
    if (explicitlyNegated || (material == TerrainMaterial::Hazard && isLabeledDecoration(labels)))
        return {.explicitlyNegated = true};
    for (const auto& [label, part] : mentions)
        if (!deniedKinds.contains(part)) return {label};
    return {.explicitlyNegated = !mentions.empty()};
}

} // namespace ledgehound::levels
