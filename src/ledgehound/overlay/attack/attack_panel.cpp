#include <ledgehound/editor/references.hpp>
#include <ledgehound/overlay/attack/attack_panel.hpp>
#include <ledgehound/overlay/attack/attack_table.hpp>
#include <ledgehound/overlay/panels/lab/lab_views.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

constexpr std::array<Tick, 4> onionSkinFrames{-12, -6, 6, 12};
/// The enemy's lists that the editor shows, with their headings.
constexpr std::array<std::pair<std::string_view, const char*>, 6> attackEditorLists{{{"ability", "Abilities"},
                                                                                     {"phase", "Boss phases"},
                                                                                     {"part", "Parts"},
                                                                                     {"reaction", "Reactions"},
                                                                                     {"shot", "Shots"},
                                                                                     {"modifier", "Modifiers"}}};

void drawFactRow(std::string_view name, const std::string& value, std::string_view help,
                 Color color = ui_colors::text) {
    drawUiText(name, ui_colors::dim);
    drawLastWidgetTooltip(help);
    ImGui::SameLine(em(5.2F));
    drawUiText(value, color);
}

void drawFrameData(const AttackPreview& preview) {
    const std::string contact = !preview.contactFrame ? "misses"
                                                      : fmt::format("{} on {}", preview.wasBlocked ? "blocked" : "hits",
                                                                    *preview.contactFrame + 1);
    drawFactRow("Dummy", contact, "The first frame in which it reaches the dummy.");
    drawFactRow("Advantage", fmt::format("{:+} frames", preview.frameAdvantage),
                "How much sooner than the dummy the attacker can act again. Below 0, the dummy can act first.");
}

std::string labelEnemyItem(const FieldTableList& list, std::size_t index) {
    const FieldTable item = list.at(index);
    const Field* const trigger = list.nameKey.empty() ? findByKey(item.fields, "on") : nullptr;
    const auto* const choice = trigger ? std::get_if<EnumFieldRef>(&trigger->ref) : nullptr;
    return choice ? fmt::format("{}  on {}", index + 1, choice->names[choice->get()]) : list.nameAt(index);
}

} // namespace

void AttackPanel::updateStage(const EditorContext& context) {
    if (comparesAttacks_) return close(context);
    attack_.update(context.session, context.selectedEnemyId(), context.selection, context.preview);
    if (!context.isOnStage(StagePreview::Subject::Attack)) return;
    context.preview->onionSkins.clear();
    if (!showsOnionSkins_ || !context.preview->session().paused()) return;
    for (const Tick offset : onionSkinFrames)
        if (const Tick frame = attack_.preview()->frameAt(context.preview->now()) + offset;
            frame >= 0 && frame < attack_.preview()->frameCount())
            context.preview->onionSkins.push_back(attack_.preview()->stateAt(frame));
}

void AttackPanel::close(const EditorContext& context) {
    if (context.isOnStage(StagePreview::Subject::Attack)) context.preview.reset();
    fairness_.update(context.session, {});
}

void AttackPanel::drawOnStage(const GizmoPainter& painter, const EditorContext& context) {
    if (!context.preview->isRecordingInput()) stageTool_.update(painter, context, attack_);
}

void AttackPanel::addCommands(CommandList& commands, const EditorContext& context) {
    if (comparesAttacks_ || !attack_.preview()) return;
    const auto editAndSelect = [this, context](const auto& makeTrack) {
        attack_.edit(context.session, [&](const AbilityEditor& editor, const AttackPreview&) {
            if (const std::optional<TrackRow> row = makeTrack(editor)) timeline_.selectRow(context, editor, *row);
        });
    };
    for (const FieldTableList& list : describeAbility(attack_.editor().ability()).lists)
        commands.push_back({CommandGroup::Attack, fmt::format("Add {} track", list.key), [=, key = list.key] {
                                editAndSelect([&](const AbilityEditor& editor) { return editor.addTrack(key); });
                            }});
    const auto selected = timeline_.findSelectedRow(context.selection, attack_);
    const TrackRow row = selected ? attack_.rows()[*selected] : TrackRow{};
    commands.push_back({CommandGroup::Attack, "Duplicate the track",
                        [=] { editAndSelect([&](const AbilityEditor& editor) { return editor.duplicateTrack(row); }); },
                        "Ctrl+D", selected.has_value()});
    commands.push_back({CommandGroup::Attack, "Delete the track",
                        [=] {
                            editAndSelect([&](const AbilityEditor& editor) {
                                editor.removeTrack(row);
                                return std::optional{TrackRow{.isWrittenOut = false}};
                            });
                        },
                        "Delete", selected.has_value()});
}

void AttackPanel::drawItemList(const EditorContext& context) {
    const std::string enemyId = context.selectedEnemyId();
    const FieldTable table =
        describe(TunableOwner::enemy(context.session.draft().findEnemy(enemyId)), context.session.draft());
    if (drawListRow("Compare all", comparesAttacks_)) comparesAttacks_ = true;
    for (const auto& [key, heading] : attackEditorLists) {
        const FieldTableList& list = *findByKey(table.lists, key);
        ImGui::PushID(heading);
        drawUiText(heading, ui_colors::dim);
        ImGui::SameLine(ImGui::GetContentRegionMax().x - em(1.4F));
        const bool adds = ImGui::SmallButton("+") && appendListItem(list);
        drawLastWidgetTooltip(fmt::format("A new {}", key));
        ImGui::Indent(em(0.5F));
        for (ListItemRef item{list, 0, std::string{key}}; item.index < list.size(); ++item.index) {
            const bool isOpen =
                !comparesAttacks_ && (key == "ability" ? attack_.abilityId().valid() &&
                                                             list.nameAt(item.index) == attack_.editor().ability().id
                                                       : context.selection.selectedItem == item.path());
            if (!drawListRow(labelEnemyItem(list, item.index), isOpen) && !(adds && item.index + 1 == list.size()))
                continue;
            context.selectEnemy(enemyId, item.path());
            comparesAttacks_ = false;
            if (adds) ImGui::SetScrollHereY();
        }
        ImGui::Unindent(em(0.5F));
        ImGui::PopID();
        if (adds) return context.finishEdit(fmt::format("add {} to {}", key, enemyId));
    }
}

void AttackPanel::drawDummyOptions(const EditorContext& context) {
    DummyOptions& dummy = attack_.dummy;
    continueLineIfRoom(em(10));
    ImGui::SetNextItemWidth(em(8.5F));
    if (ImGui::BeginCombo("##dummy", fmt::format("Dummy {}", nameOf(dummy.behavior)).c_str())) {
        for (std::size_t index = 0; index < enumNames<DummyBehavior>.size(); ++index) {
            const auto behavior = static_cast<DummyBehavior>(index);
            const bool isReady = behavior != DummyBehavior::Repeat || !dummy.recordedInput.empty();
            if (ImGui::MenuItem(std::string{nameOf(behavior)}.c_str(), nullptr, behavior == dummy.behavior, isReady))
                dummy.behavior = behavior;
        }
        ImGui::EndCombo();
    }
    continueLineIfRoom(em(6));
    ImGui::SetNextItemWidth(em(6));
    constexpr Range distances{0, 30};
    if (double away = attack_.preview()->dummyDistance; ImGui::DragScalar(
            "##distance", ImGuiDataType_Double, &away, 0.03F, &distances.min, &distances.max, "%.1f tiles off"))
        dummy.distance = away;
    const bool isOnStage = context.isOnStage(StagePreview::Subject::Attack);
    continueLineIfRoom(em(4));
    if (drawToggleButton("Record", isOnStage && context.preview->isRecordingInput()) && isOnStage)
        context.preview->startRecordingInput();
    drawLastWidgetTooltip("Play the dummy for one pass. It then repeats what you did.");
    continueLineIfRoom(em(7));
    ImGui::Checkbox("Onion skins", &showsOnionSkins_);
    drawLastWidgetTooltip("While paused: earlier poses in blue, and later ones in orange.");
}

void AttackPanel::drawToolbar(const EditorContext& context) {
    if (ImGui::Button("Tracks...")) ImGui::OpenPopup("tracks");
    drawLastWidgetTooltip("Add, duplicate or delete a track.");
    drawDummyOptions(context);
}

void AttackPanel::drawVerdict(const EditorContext& context) {
    const std::string abilityId = attack_.editor().ability().id;
    fairness_.update(context.session, {attack_.enemy()->id, abilityId});
    const AttackFairnessResult* judged = nullptr;
    if (fairness_.result())
        if (const auto found =
                std::ranges::find(fairness_.result()->attacks, abilityId, &AttackFairnessResult::ability);
            found != fairness_.result()->attacks.end())
            judged = &*found;
    const std::string verdict = judged ? std::string{nameOf(judged->verdict)} : fairness_.isFinal() ? "not used" : "";
    drawFactRow("Verdict", fairness_.isFinal() ? verdict : verdict + "...",
                "The lab's, with the enemy's own brain. While dots follow it, it is a first guess.",
                judged && fairness_.isFinal() ? fairnessVerdictColor(judged->verdict) : ui_colors::dim);
    const auto best = judged ? judged->bestEscape() : std::nullopt;
    drawFactRow("Window", best ? fmt::format("{} frames", best->windowTicks) : "–",
                "For how many frames in a row the best escape works, at the worst place.");
    drawFactRow("Chance", best ? fmt::format("{:.0f} %", 100 * best->dodgeChance) : "–",
                "How often a person makes that escape.");
    drawFactRow("Escape", best && !best->name.empty() ? best->name : "–", "The best escape at the worst place.");
    drawFrameData(*attack_.preview());
    if (!judged || !fairness_.isFinal()) return;
    if (drawFindingButtons(*judged, context) && !fairness_.job().running())
        fairness_.start(context.session, LiveFairness::Pass::Fixes);
    if (fairness_.job().running()) drawUiText("Looking for a fix...", ui_colors::dim);
    drawFairnessFixes(*judged, context);
}

void AttackPanel::draw(const EditorContext& context) {
    const ArchetypeId kind = context.session.committedContent().data().findEnemy(context.selectedEnemyId());
    if (!kind.valid()) return drawUiText("Click an enemy, or make one with File > New enemy.", ui_colors::dim);
    ImGui::BeginChild("items", {em(8.8F), 0});
    drawItemList(context);
    ImGui::EndChild();
    ImGui::SameLine();
    updateStage(context);
    if (comparesAttacks_) {
        static const SourceMap none;
        const Data& data = context.session.committedContent().data();
        if (const auto clicked =
                drawAttackTable(data.enemy(kind), context.documentSync ? context.documentSync->data().origins() : none))
            context.selectEnemy(data.enemy(kind).id, "ability." + *clicked);
        return;
    }
    if (!attack_.preview())
        return drawUiText(attack_.abilityId().valid() ? "This ability does not begin against the dummy."
                                                      : "It has no ability. Add one with +.",
                          ui_colors::dim);

    ImGui::BeginChild("editor", {-em(12.5F), 0});
    drawToolbar(context);
    ImGui::BeginChild("timeline");
    const bool asksForMenu = timeline_.draw(context, attack_);
    ImGui::EndChild();
    if (asksForMenu) ImGui::OpenPopup("tracks");
    if (ImGui::BeginPopup("tracks")) {
        CommandList commands;
        addCommands(commands, context);
        if (const UiCommand* const picked = drawCommandMenuItems(commands, CommandGroup::Attack)) picked->run();
        ImGui::EndPopup();
    }
    ImGui::EndChild();
    ImGui::SameLine(0, em(0.8F));
    ImGui::BeginChild("verdict");
    drawVerdict(context);
    ImGui::EndChild();
}

} // namespace ledgehound
