#include <ledgehound/io/room_file.hpp>
#include <ledgehound/overlay/dialogs/file_prompts.hpp>
#include <ledgehound/overlay/overlay_impl.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

constexpr auto layoutKeyChords = names("Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5");

void addPlaybackCommands(CommandList& commands, EditorSession& session) {
    const auto add = [&](std::string name, std::function<void()> run) {
        commands.push_back({CommandGroup::Playback, std::move(name), std::move(run)});
    };
    add(session.paused() ? "Resume" : "Pause", [&session] { session.setPaused(!session.paused()); });
    add("Start the room again", [&session] { session.reset(); });
    add("Invulnerable, on or off", [&session] { session.apply(SetGodMode{!session.simulation().state().player.god}); });
}

} // namespace

void Overlay::Impl::addFileCommands(CommandList& commands, const EditorContext& context) {
    CommandGroup group = CommandGroup::New;
    const auto add = [&](std::string name, std::function<void()> run, std::string_view keys = "",
                         bool isEnabled = true) {
        commands.push_back({group, std::move(name), std::move(run), keys, isEnabled && !prompt.isOpen()});
    };
    const auto openRoom = [this](const std::filesystem::path& file) { requestedRoom = file; };
    const auto openFolder = [this](const std::filesystem::path& folder) { requestedFolder = folder; };
    add(
        "New enemy...", [=, this] { prompt.open(makeNewEnemyPrompt(context)); }, "Ctrl+N");
    add("New tree...", [=, this] {
        if (settings.openTab() != BottomTab::Tree) settings.applyLayout(LayoutPreset::Trees);
        prompt.open(makeNewTreePrompt(context));
    });
    add("New room...", [=, this] { prompt.open(makeNewRoomPrompt(context, openRoom)); });
    group = CommandGroup::Open;
    add(
        "Open a room's file...", [=, this] { prompt.open(makeOpenRoomPrompt(context, openRoom)); }, "Ctrl+O");
    add("Open folder...", [=, this] { prompt.open(makeOpenFolderPrompt(context, openFolder)); });
    group = CommandGroup::File;
    add(
        "Save", [this] { saveUi->save(); }, "Ctrl+S");

    const TunableOwner owner = selection.tuningTarget;
    const bool isTree = !selection.isRoomSelected && owner.role == TunableOwner::Role::Tree;
    const std::string enemyId = context.selectedEnemyId();
    if (!enemyId.empty())
        add(fmt::format("Save {} as a new enemy...", enemyId), [=, this] { saveUi->openSaveAsDialog(enemyId); });
    if (const std::string id = isTree ? context.session.draft().trees[owner.tree].id : enemyId; !id.empty())
        add(
            fmt::format("Rename {}{}...", isTree ? "the tree " : "", id),
            [=, this] { prompt.open(makeRenamePrompt(context, isTree ? TextMeaning::Tree : TextMeaning::Enemy, id)); },
            "F2");
    add(
        "Revert all", [=] { context.documentSync->revertAll(); }, "", context.documentSync->unsavedCount() > 0);
}

void Overlay::Impl::addViewCommands(CommandList& commands) {
    commands.push_back({CommandGroup::View, "Command palette", [this] { palette.open(); }, "Ctrl+P"});
    for (const auto& [panel, name] :
         {std::pair{Panel::Tuning, "Tune panel"}, {Panel::Timeline, "Timeline"}, {Panel::Bottom, "Bottom panel"}})
        commands.push_back({CommandGroup::View, name, [this, which = panel] { settings.toggleFolded(which); }, "", true,
                            !settings.panels.folded.has(panel)});
    commands.push_back({CommandGroup::View, "Only the stage",
                        [this] {
                            settings.panels.maximised.reset();
                            const EnumSet all{Panel::Tuning, Panel::Timeline, Panel::Bottom};
                            settings.panels.folded = settings.panels.folded == all ? PanelArrangement{}.folded : all;
                        },
                        "Ctrl+Space"});
    for (const double scale : {0.875, 1.0, 1.25, 1.5, 2.0})
        commands.push_back({CommandGroup::View, fmt::format("UI scale {:.0f} %", 100 * scale),
                            [this, scale] { settings.panels.uiScale = scale; }, "", true,
                            settings.panels.uiScale == scale});
    for (std::size_t index = 0; index < enumNames<LayoutPreset>.size(); ++index)
        commands.push_back({CommandGroup::Layout, std::string{enumNames<LayoutPreset>[index]},
                            [this, index] { settings.applyLayout(static_cast<LayoutPreset>(index)); },
                            layoutKeyChords[index]});
    commands.push_back({CommandGroup::Layout, "Default layout and gizmos", [this] { settings = {}; }});
    commands.push_back({CommandGroup::Help, "Shortcuts", [this] { opensShortcutHelp = true; }});
    commands.push_back({CommandGroup::Help, "Find a command", [this] { palette.open(); }});
}

void Overlay::Impl::addSearchOnlyCommands(CommandList& commands, const EditorContext& context) {
    addPlaybackCommands(commands, context.session);
    for (std::size_t index = 0; index < enumNames<BottomTab>.size(); ++index) {
        const auto tab = static_cast<BottomTab>(index);
        commands.push_back({CommandGroup::Tab, std::string{tabLabel(tab)}, [this, tab] {
                                settings.bottomTab = tab;
                                settings.panels.folded.set(Panel::Bottom, false);
                            }});
    }
    for (std::size_t index = 0; index < enumNames<Gizmo>.size(); ++index) {
        const auto gizmo = static_cast<Gizmo>(index);
        const bool isShown = settings.gizmos.has(gizmo);
        commands.push_back({CommandGroup::Gizmo, fmt::format("{} {}", isShown ? "Hide" : "Show", nameOf(gizmo)),
                            [=, this] { settings.gizmos.set(gizmo, !isShown); }});
    }
    const Data& data = context.session.draft();
    for (const TunableOwner owner : listTunableOwners(data)) {
        const std::string name = nameOf(owner, data);
        if (owner.role != TunableOwner::Role::Enemy) {
            commands.push_back({CommandGroup::Select, name, [this, owner] { selection.selectForTuning(owner); }});
            continue;
        }
        commands.push_back({CommandGroup::Select, name, [=] { context.selectEnemy(name); }});
        for (const AbilityDef& ability : data.enemy(owner.kind).abilities)
            commands.push_back({CommandGroup::Select, fmt::format("{} {}", name, ability.id),
                                [=, item = "ability." + ability.id] { context.selectEnemy(name, item); }});
    }
    if (projectPaths)
        for (const auto& [id, file] : findRoomFiles(projectPaths->options.data))
            commands.push_back({CommandGroup::Room, "Open " + id, [this, room = file] { requestedRoom = room; }});
}

CommandList Overlay::Impl::listCommands(const EditorContext& context) {
    CommandList commands;
    EditorSession& session = context.session;
    if (context.documentSync) addFileCommands(commands, context);
    commands.push_back({CommandGroup::Edit, "Undo", [&session] { session.undo(); }, "Ctrl+Z", session.canUndo()});
    commands.push_back({CommandGroup::Edit, "Redo", [&session] { session.redo(); }, "Ctrl+Y", session.canRedo()});
    viewportTools.addCommands(commands, context);
    addViewCommands(commands);
    RoomPanel::addCommands(commands, context);
    if (settings.openTab() == BottomTab::Attacks) bottomPanels.attacks.addCommands(commands, context);
    if (settings.openTab() == BottomTab::Tree) bottomPanels.tree.addCommands(commands, context);
    if (palette.isOpen()) addSearchOnlyCommands(commands, context);
    return commands;
}

} // namespace ledgehound
