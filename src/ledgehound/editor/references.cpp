#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/tree/compiled_tree.hpp>
#include <ledgehound/editor/documents/three_way_merge.hpp>
#include <ledgehound/editor/references.hpp>
#include <ledgehound/editor/valid_changes.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

TextMeaning meaningOfListKey(std::string_view key) {
    using enum TextMeaning;
    constexpr std::array<std::pair<std::string_view, TextMeaning>, 9> meanings{{{"ability", Ability},
                                                                                {"shot", Shot},
                                                                                {"modifier", Modifier},
                                                                                {"part", Part},
                                                                                {"variable", Variable},
                                                                                {"phase", Phase},
                                                                                {"item", Item},
                                                                                {"actor", RoomActor},
                                                                                {"door", Door}}};
    const auto* const found = std::ranges::find(meanings, key, [](const auto& each) { return each.first; });
    return found == meanings.end() ? Any : found->second;
}

bool isFormulaNameByte(unsigned char byte) { return byte >= 0x80 || std::isalnum(byte) != 0 || byte == '_'; }

void replaceWholeWords(std::string& formula, const std::string& word, const std::string& with) {
    const auto isInName = [&](std::size_t at) {
        return at < formula.size() && isFormulaNameByte(static_cast<unsigned char>(formula[at]));
    };
    for (std::size_t at = formula.find(word); at != std::string::npos; at = formula.find(word, at)) {
        const bool isWhole = (at == 0 || !isInName(at - 1)) && !isInName(at + word.size());
        if (isWhole) formula.replace(at, word.size(), with);
        at += isWhole ? with.size() : 1;
    }
}

template <class Defs, class Name> std::vector<std::string> listNamesOf(const Defs& defs, Name name) {
    std::vector<std::string> found;
    for (const auto& def : defs)
        if (const std::string_view text = std::invoke(name, def); !text.empty()) found.emplace_back(text);
    return found;
}

std::vector<std::string> listBlackboardNames(const ReferenceScope& scope) {
    std::vector<std::string> found;
    if (scope.owner.role == TunableOwner::Role::Tree)
        found = listNamesOf(scope.data.trees[scope.owner.tree].variables, &BlackboardVariableDef::name);
    found.insert(found.end(), enumNames<BuiltInVariable>.begin(), enumNames<BuiltInVariable>.end());
    return found;
}

} // namespace

std::optional<ListItemRef> findListItem(const FieldTable& table, std::string_view path) {
    const auto within = [&](std::string_view prefix, const FieldTable& inner) -> std::optional<ListItemRef> {
        auto item = findListItem(inner, path.substr(prefix.size() + 1));
        if (item) item->listPath = fmt::format("{}.{}", prefix, item->listPath);
        return item;
    };
    for (const FieldTable& inner : table.tables)
        if (path != inner.key && isDataPathWithin(path, inner.key)) return within(inner.key, inner);
    for (const FieldTableList& list : table.lists)
        for (std::size_t index = 0; isDataPathWithin(path, list.key) && index < list.size(); ++index) {
            ListItemRef item{list, index, std::string{list.key}};
            if (path == item.path()) return item;
            if (isDataPathWithin(path, item.path()))
                if (auto inner = within(item.path(), list.at(index))) return inner;
        }
    return std::nullopt;
}

std::string makeUnusedName(std::string_view stem, FunctionRef<bool(const std::string&)> isTaken) {
    std::string name{stem};
    for (int number = 2; isTaken(name); ++number) name = fmt::format("{}_{}", stem, number);
    return name;
}

bool appendListItem(const FieldTableList& list, std::optional<std::size_t> original) {
    const std::size_t added = list.size();
    if (added >= list.capacity) return false;
    std::set<std::string> taken;
    for (std::size_t index = 0; !list.nameKey.empty() && index < added; ++index) taken.insert(list.nameAt(index));
    list.resize(added + 1);
    const FieldTable item = list.at(added);
    if (original) copyTableValues(list.at(*original), item);
    if (const Field* const nameField = findByKey(item.fields, list.nameKey)) {
        const std::string stem =
            original ? list.nameAt(*original) : std::string{list.key == "ability" ? "attack" : list.key};
        setFieldValue(*nameField, makeUnusedName(stem, [&](const std::string& name) { return taken.contains(name); }));
    }
    return true;
}

std::vector<std::string> listReferenceChoices(TextMeaning meaning, const ReferenceScope& scope) {
    const Data& data = scope.data;
    const EnemyDef* const enemy =
        scope.owner.role == TunableOwner::Role::Enemy ? &data.enemy(scope.owner.kind) : scope.treeUser;
    const bool isPlayer = scope.owner.role == TunableOwner::Role::Player;
    const EnemyDef own = isPlayer
                             ? EnemyDef{.abilities = data.player.abilities, .blocks = data.player.blocksWithMeter()}
                         : enemy ? *enemy
                                 : EnemyDef{};
    switch (meaning) {
    case TextMeaning::Ability: return listNamesOf(own.abilities, &AbilityDef::id);
    case TextMeaning::Shot: return listNamesOf(own.blocks.shots, &ShotDef::id);
    case TextMeaning::Modifier: return listNamesOf(own.blocks.modifiers, &ModifierDef::id);
    case TextMeaning::Part: return listNamesOf(own.blocks.parts, &PartDef::id);
    case TextMeaning::Variable: return listNamesOf(own.blocks.variables, &ActorVariableDef::id);
    case TextMeaning::Phase: return listNamesOf(own.boss.phases, &PhaseDef::id);
    case TextMeaning::BlackboardVariable: return listBlackboardNames(scope);
    case TextMeaning::Enemy: return listNamesOf(data.enemyIds(), std::identity{});
    case TextMeaning::Prop: return listNamesOf(data.propNames(), std::identity{});
    case TextMeaning::Tree: return listNamesOf(data.trees, &TreeDef::id);
    case TextMeaning::Item: return listNamesOf(data.game.lootRules.items, &ItemDef::id);
    case TextMeaning::RoomActor: return listNamesOf(scope.room.actors, &EnemyPlacement::name);
    case TextMeaning::Door: return listNamesOf(scope.room.doors, &DoorDef::name);
    default: return {};
    }
}

std::set<std::string> listTreesOf(const EnemyDef& enemy, const Data& data) {
    std::vector waiting = listNamesOf(enemy.boss.phases, &PhaseDef::treeName);
    waiting.push_back(enemy.brain.treeName);
    std::set<std::string> found;
    while (!waiting.empty()) {
        const TreeDef* const tree = data.findTree(waiting.back());
        waiting.pop_back();
        if (!tree || !found.insert(tree->id).second) continue;
        for (const TreeNodeDef& node : tree->nodes)
            if (node.nodeKind == TreeNodeKind::Subtree) waiting.push_back(node.abilityTreeOrPhaseId);
    }
    return found;
}

const EnemyDef* findTreeUser(const TreeDef& tree, const Data& data, std::string_view preferred) {
    const EnemyDef* user = nullptr;
    for (const EnemyDef& enemy : data.enemies)
        if ((!user || enemy.id == preferred) && listTreesOf(enemy, data).contains(tree.id)) user = &enemy;
    return user;
}

void replaceReferences(const FieldTable& table, TextMeaning meaning, const std::string& oldName,
                       const std::string& newName) {
    using enum TextMeaning;
    if (oldName.empty() || meaning == Any) return;
    const bool isInFormulas = meaning == Ability || meaning == Modifier || meaning == Part || meaning == Variable;
    forEachField(table, [&](const std::string&, const Field& field) {
        if (const auto* const text = std::get_if<std::string*>(&field.ref)) {
            if (field.info.meaning == meaning && **text == oldName) **text = newName;
            if (field.info.meaning == Formula && isInFormulas) replaceWholeWords(**text, oldName, newName);
        }
        if (const auto* const texts = std::get_if<std::vector<std::string>*>(&field.ref);
            texts && field.info.meaning == meaning)
            std::ranges::replace(**texts, oldName, newName);
        if (const auto* const number = std::get_if<Number*>(&field.ref); number && isInFormulas)
            replaceWholeWords((*number)->formula, oldName, newName);
    });
}

void renameReferences(const ItemRename& rename, TunableOwner owner, Data& data, RoomDef& room,
                      const EnemyInheritance& inheritance) {
    const TextMeaning meaning = meaningOfListKey(rename.listKey);
    const auto replaceIn = [&](const FieldTable& table, TextMeaning what) {
        replaceReferences(table, what, rename.oldName, rename.newName);
    };
    replaceIn(describe(owner, data), meaning);
    if (meaning == TextMeaning::Item) {
        for (EnemyDef& enemy : data.enemies) replaceIn(describe(enemy), meaning);
        replaceIn(describe(room), meaning);
    }
    if (owner.role == TunableOwner::Role::Player && meaning == TextMeaning::Ability) {
        std::ranges::replace(data.player.lockedMoves, rename.oldName, rename.newName);
        for (ItemDef& item : data.game.lootRules.items)
            if (item.grantedMove == rename.oldName) item.grantedMove = rename.newName;
    }
    if (owner.role != TunableOwner::Role::Enemy) return;
    for (const std::string& id : inheritance.listDescendants(data.enemy(owner.kind).id)) {
        const ArchetypeId child = data.findEnemy(id);
        const auto item =
            child.valid() ? findListItem(describe(data.enemies[child.index()]), rename.listKey + '.' + rename.oldName)
                          : std::nullopt;
        if (!item) continue;
        const FieldTable table = item->list.at(item->index);
        setFieldValue(*findByKey(table.fields, item->list.nameKey), rename.newName);
        renameReferences(rename, TunableOwner::enemy(child), data, room, {});
    }
    const std::set<std::string> used = listTreesOf(data.enemy(owner.kind), data);
    for (TreeDef& tree : data.trees) {
        if (!used.contains(tree.id)) continue;
        replaceIn(describe(tree), meaning);
        // A tree's variable is one with the enemy's of the same name.
        const auto shared = std::ranges::find(tree.variables, rename.oldName, &BlackboardVariableDef::name);
        if (meaning != TextMeaning::Variable || shared == tree.variables.end()) continue;
        shared->name = rename.newName;
        replaceIn(describe(tree), TextMeaning::BlackboardVariable);
    }
}

std::optional<std::string> findRenameError(const ReferenceScope& scope, std::string_view itemPath,
                                           const std::string& newName, const EnemyInheritance& inheritance) {
    Data renamed = scope.data;
    const auto item = findListItem(describe(scope.owner, renamed), itemPath);
    if (!item || item->list.nameKey.empty()) return std::nullopt;
    const ItemRename rename{std::string{item->list.key}, item->list.nameAt(item->index), newName};
    const FieldTable table = item->list.at(item->index);
    setFieldValue(*findByKey(table.fields, item->list.nameKey), newName);
    RoomDef room;
    renameReferences(rename, scope.owner, renamed, room, inheritance);
    const auto error = findAddedError(scope.data, renamed);
    return error ? std::optional{"with that name, " + error->cause} : std::nullopt;
}

void renameReferences(const ItemRename& rename, RoomDef& room) {
    replaceReferences(describe(room), meaningOfListKey(rename.listKey), rename.oldName, rename.newName);
}

} // namespace ledgehound
