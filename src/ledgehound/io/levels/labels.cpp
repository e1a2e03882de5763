#include <ledgehound/io/levels/labels.hpp>

#include <algorithm>
#include <set>

namespace ledgehound::levels {
namespace {

using Words = std::initializer_list<std::string_view>;

// These count as a whole name.
const Words collisionWords{"solid", "collision", "collide", "collider", "collidable", "issolid", "bodytypestatic"};
const Words groundWords{"ground", "platform", "terrain", "wall", "floor", "dirt", "stone", "rock", "brick", "block"};
const Words noCollisionWords{"nocollide",       "nocollision", "nonsolid", "notsolid",    "sensor",    "issensor",
                             "bodytypedynamic", "route",       "path",     "patrolroute", "patrolpath"};
const Words playerWords{"player", "playerstart", "playerspawn", "playerspawnpoint", "mainplayer", "hero"};
const Words startWords{"spawnpoint", "spawn", "start", "startpoint"};
const Words kindProperties{"class", "type", "kind", "collision", "collisiontype", "material", "terrain"};
const Words offValues{"false", "0", "no", "off", "none"};

// These count anywhere in a name.
const Words oneWayParts{"oneway", "jumpthrough", "dropthrough", "passthrough", "semisolid"};
const Words ladderParts{"ladder", "climbable"};
const Words hazardParts{"spike", "hazard", "lava", "lethal", "killzone", "deathzone", "donttouch"};
/// To deny one of these is not to deny every hazard.
const Words hazardKinds{"spike", "lava"};
const Words harmParts{"damag", "kill", "hurt", "harm", "deadly", "danger"};
const Words decorationParts{"decor", "ornament", "background", "backdrop", "cosmetic", "parallax", "scenery"};

// These count as a word of a name.
const Words decorationWords{"deco", "bg", "art"};
const Words negations{"no", "non", "not", "nota", "un", "anti", "never", "without"};
const Words negatingSuffixes{"free", "less", "proof"};
const Words harmlessWords{"harmless", "safe", "inactive", "disabled"};
/// A name with one of these is that of a picture or a sound of the thing, or of something near it.
const Words effectWords{"fake",   "visual",     "fx",   "vfx",     "sfx",   "effect",   "glow",  "light", "particle",
                        "shadow", "reflection", "sign", "warning", "sound", "ambience", "color", "colour"};

bool isAmong(Words words, std::string_view word) { return std::ranges::count(words, word) > 0; }

std::string singular(std::string word) {
    if (word.size() > 1 && word.ends_with('s')) word.pop_back();
    return word;
}

/// A name's letters and digits in lower case, and where its words begin among them.
class SplitName {
public:
    explicit SplitName(std::string_view name) {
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
            if (!counts(before) || capital || isDigit(letter) != isDigit(before)) starts_.push_back(letters_.size());
            letters_ += isUpper(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
        }
        starts_.push_back(letters_.size());
    }

    const std::string& letters() const { return letters_; }

    bool hasWord(Words words) const {
        for (std::size_t index = 1; index < starts_.size(); ++index) {
            const std::string word = letters_.substr(starts_[index - 1], starts_[index] - starts_[index - 1]);
            if (isAmong(words, word) || isAmong(words, singular(word))) return true;
        }
        return false;
    }

    /// It must begin a word or lie within one, so that "StoneWay" has no "oneway".
    std::optional<std::size_t> find(std::string_view part) const {
        for (auto at = letters_.find(part); at != std::string::npos; at = letters_.find(part, at + 1))
            if (const auto next = std::ranges::lower_bound(starts_, at); *next == at || *next >= at + part.size())
                return at;
        return std::nullopt;
    }

    /// Whether the letters from `begin` to `end` are negated, as in "non-lethal", "no_spikes" and "SpikeFree".
    bool negates(std::size_t begin, std::size_t end) const {
        const std::string_view before = std::string_view{letters_}.substr(0, begin);
        const std::string_view after = std::string_view{letters_}.substr(end);
        const auto precedes = [&](std::string_view word) {
            return before.ends_with(word) && std::ranges::binary_search(starts_, begin - word.size());
        };
        return std::ranges::any_of(negations, precedes) ||
               std::ranges::any_of(negatingSuffixes, [&](std::string_view word) { return after.starts_with(word); });
    }

private:
    std::string letters_;
    /// Ends with the number of letters.
    std::vector<std::size_t> starts_;
};

std::string plain(std::string_view name) { return singular(SplitName{name}.letters()); }

/// "Ground Layer 2" and "collision_tiles" are ground and collision.
std::string stem(std::string_view name) {
    std::string word = plain(name.substr(0, name.find_last_not_of("0123456789") + 1));
    for (const std::string_view filler : {"layer", "level", "tile", "object", "map"})
        if (word.size() > filler.size() && word.ends_with(filler))
            word = singular(word.substr(0, word.size() - filler.size()));
    return word;
}

template <class Test> const Label* firstLabel(const Labels& labels, Test test) {
    const auto found = std::ranges::find_if(labels, test);
    return found == labels.end() ? nullptr : &*found;
}

const Label* amongWords(const Labels& labels, Words words) {
    return firstLabel(labels, [&](const Label& label) {
        return isAmong(words, plain(label.name)) || isAmong(words, stem(label.name));
    });
}

bool isOn(const Label* label) { return label && label->on; }

bool callsDecoration(const SplitName& name) {
    return name.hasWord(decorationWords) || std::ranges::any_of(decorationParts, [&](std::string_view part) {
               const auto at = name.find(part);
               return at && !name.negates(*at, *at + part.size());
           });
}

/// Such as "safe lava", "Lava (no damage)" and "not a hazard".
bool callsHarmless(const SplitName& name) {
    const auto says = [&](std::string_view part, bool negated) {
        const auto at = name.find(part);
        return at && name.negates(*at, *at + part.size()) == negated;
    };
    return (name.hasWord(harmlessWords) && !says("safe", true)) ||
           std::ranges::any_of(harmParts, [&](std::string_view part) { return says(part, true); });
}

Words partsOf(Material material) {
    if (material == Material::Hazard) return hazardParts;
    if (material == Material::Ladder) return ladderParts;
    return material == Material::OneWay ? oneWayParts : Words{};
}

} // namespace

void addProperty(Labels& labels, const std::string& name, const std::string& value) {
    const std::string said = SplitName{value}.letters();
    const bool off = isAmong(offValues, said);
    labels.push_back({name, !off, true});
    if (value.empty() || off || said == "true") return;
    // Some properties say it by their value, as "bodyType = static" and "Class = Player" do.
    labels.push_back({name + '=' + value, true, true});
    if (isAmong(kindProperties, SplitName{name}.letters())) labels.push_back({value});
}

const Label* findLabel(const Labels& labels, std::span<const std::string> names) {
    return firstLabel(labels, [&](const Label& label) {
        return std::ranges::any_of(names, [&](const std::string& name) { return plain(name) == plain(label.name); });
    });
}

bool isCalled(const Labels& labels, std::string_view name) {
    return isOn(findLabel(labels, std::array{std::string{name}}));
}

const Label* collisionLabel(const Labels& labels) { return amongWords(labels, collisionWords); }
bool marksGround(const Labels& labels) { return isOn(amongWords(labels, groundWords)); }
bool marksNoCollision(const Labels& labels) { return isOn(amongWords(labels, noCollisionWords)); }
bool marksPlayer(const Labels& labels) { return isOn(amongWords(labels, playerWords)); }
bool marksStart(const Labels& labels) { return marksPlayer(labels) || isOn(amongWords(labels, startWords)); }
bool mentionsSpikes(std::string_view name) { return SplitName{name}.find("spike").has_value(); }

bool marksDecoration(const Labels& labels) {
    return isOn(firstLabel(labels, [](const Label& label) {
        // A property such as `backgroundColor` says nothing of the thing that has it.
        if (!label.property) return callsDecoration(SplitName{label.name});
        const std::string word = plain(label.name);
        return isAmong({"decor", "decoration", "decorative", "background", "cosmetic"},
                       word.starts_with("is") ? word.substr(2) : word);
    }));
}

Claim claimOf(const Labels& labels, Material material) {
    std::set<std::string> seen;
    std::set<std::string_view> deniedKinds;
    std::vector<std::pair<const Label*, std::string_view>> mentions;
    bool denied = false;
    for (const Label& label : labels) {
        const SplitName name{label.name};
        if (label.name.find('=') != std::string::npos || !seen.insert(name.letters()).second) continue;
        if (material == Material::Hazard && label.on && callsHarmless(name)) {
            denied |= !label.property || name.letters() == "harmless";
            continue;
        }
        if (material == Material::Hazard && (callsDecoration(name) || name.hasWord(effectWords))) continue;
        for (const std::string_view part : partsOf(material)) {
            const auto at = name.find(part);
            if (!at) continue;
            const bool negated = name.negates(*at, *at + part.size());
            if (label.on && !negated)
                mentions.emplace_back(&label, part);
            else if (label.on == negated && isAmong(hazardKinds, part))
                deniedKinds.insert(part);
            else if (label.on == negated)
                denied = true;
        }
    }
    // A property that is on beats whatever a name says.
    for (const auto& [label, part] : mentions)
        if (label->property && !(denied && isAmong(hazardKinds, part))) return {label};
    if (denied || (material == Material::Hazard && marksDecoration(labels))) return {.denied = true};
    for (const auto& [label, part] : mentions)
        if (!deniedKinds.contains(part)) return {label};
    return {.denied = !mentions.empty()};
}

} // namespace ledgehound::levels
