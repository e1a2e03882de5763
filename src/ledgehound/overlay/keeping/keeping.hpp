#pragma once

#include <ledgehound/core/box.hpp>
#include <ledgehound/io/recovery_slot.hpp>
#include <ledgehound/overlay/keeping/keeper.hpp>

union SDL_Event;

namespace ledgehound {

/// Saving, reloading and recovering as the designer meets them: the menus, the keys, the notices and their timing.
/// Until it is attached it keeps nothing, and has only undo and redo.
class Keeping {
public:
    /// Edits that outlive a crash are kept in `stateFolder`. Without one, as for a --frames run, it neither watches
    /// files nor leaves any of its own.
    Keeping(Bench& bench, std::optional<std::filesystem::path> stateFolder);
    /// Unsaved edits that were not discarded are left for the next start.
    ~Keeping();
    Keeping(const Keeping&) = delete;
    Keeping& operator=(const Keeping&) = delete;

    /// Call at the start, and straight after each Bench::enter. Call `leave` straight before that.
    void attach(const Workplace& place);
    void leave();
    /// Call once a frame, also while the overlay is hidden.
    void update(double wallSeconds);
    /// Takes Ctrl+S, Ctrl+Z, Ctrl+Y and the keys of its dialogs. Give it events first; true if it has used one.
    bool handle(const SDL_Event& event);

    /// Inside a menu bar, after the panels that have text boxes: File and Edit.
    void drawMenus();
    /// At the right end of a menu bar.
    void drawStatus() const;
    bool hasNotices() const;
    bool dialogIsOpen() const { return dialog_ != Dialog::None; }
    void drawNotices(const Box& stage);

    /// True if nothing is unsaved. Otherwise it asks, and `quitting` gives the answer. Asked again meanwhile, it gives
    /// way and leaves the edits for the next start.
    bool requestQuit();
    bool quitting() const { return quitting_; }

    /// Whether the edits of an earlier run are on offer, and the answer: restore them, or else discard them.
    bool offering() const { return offer_.has_value(); }
    void answerOffer(bool restore);
    void discardAndQuit();

    void save();
    /// Asks for an id, and writes a copy of the enemy under it.
    void askToSaveAs(std::string enemy);
    /// The id of an enemy that has been made since the last call.
    std::optional<std::string> takeNewEnemy();
    bool takeArtChanged() { return keeper_ && keeper_->takeArtChanged(); }
    /// Null until it is attached.
    Keeper* keeper() { return keeper_ ? &*keeper_ : nullptr; }

private:
    enum class Dialog : std::uint8_t { None, Quit, SaveAs, Folder };

    void open(Dialog dialog);
    void close();
    /// What Enter and a dialog's first button do.
    void confirm();
    void saveAs();
    void refuse(const Diagnostics& diagnostics);
    void tell(std::string news);
    /// False if there are edits and they could not be written.
    bool storeRecovery();
    void findRecovery();

    void drawChanges();
    void drawDialog();
    void drawErrors();
    void drawConflicts();
    void drawOffer();

    Bench& bench_;
    std::optional<std::filesystem::path> stateFolder_;
    std::optional<Keeper> keeper_;
    double now_ = 0;
    double nextPoll_ = 0;

    std::optional<RecoverySlot> recovery_;
    /// The bench's revision and the count of unsaved changes that the recovery file reflects, or is about to.
    std::pair<int, std::size_t> stored_;
    std::optional<double> storeAt_;
    /// What an earlier run left, and its edits.
    std::optional<RecoverySlot> orphan_;
    std::optional<UnsavedEdits> offer_;

    Dialog dialog_ = Dialog::None;
    /// The dialog whose save is waiting for a folder.
    Dialog interrupted_ = Dialog::None;
    bool wasPaused_ = false;
    bool quitting_ = false;
    std::string original_;
    std::string newId_;
    bool revertsOriginal_ = true;
    std::optional<std::string> newEnemy_;
    std::string folder_;

    /// Why the last save failed.
    std::vector<std::string> refusal_;
    std::string news_;
    double newsUntil_ = 0;
};

} // namespace ledgehound
