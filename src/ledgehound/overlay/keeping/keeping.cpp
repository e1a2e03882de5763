#include <ledgehound/overlay/keeping/keeping.hpp>
#include <ledgehound/overlay/keeping/wording.hpp>

#include <SDL.h>
#include <fmt/format.h>
#include <imgui.h>
#include <spdlog/spdlog.h>

#include <utility>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

/// In seconds. A change is loaded at the second poll that finds it.
constexpr double pollInterval = 0.125;
/// A drag edits in every frame, and each write waits for the disk.
constexpr double recoveryDelay = 0.5;
constexpr double newsShownFor = 3;

std::string suggestedFolder() {
    const std::unique_ptr<char, decltype(&SDL_free)> folder{SDL_GetPrefPath("", "ledgehound"), SDL_free};
    return folder ? (fs::path{folder.get()} / "data").string() : "";
}

bool typing() { return ImGui::GetCurrentContext() != nullptr && ImGui::GetIO().WantTextInput; }

} // namespace

Keeping::Keeping(Bench& bench, std::optional<fs::path> stateFolder)
    : bench_(bench), stateFolder_(std::move(stateFolder)) {}

Keeping::~Keeping() { storeRecovery(); }

void Keeping::attach(const Workplace& place) {
    if (keeper_) return keeper_->enter(place);
    keeper_.emplace(place, bench_);
    if (!stateFolder_) return;
    recovery_ = RecoverySlot::fresh(*stateFolder_, place.options.data);
    findRecovery();
}

void Keeping::leave() {
    if (keeper_) keeper_->track();
}

void Keeping::update(double wallSeconds) {
    now_ = wallSeconds;
    if (!keeper_) return;
    keeper_->track();
    if (!stateFolder_) return;
    if (now_ >= nextPoll_) {
        nextPoll_ = now_ + pollInterval;
        keeper_->poll();
    }
    const std::pair state{bench_.revision(), keeper_->unsavedCount()};
    if (std::exchange(stored_, state) != state && !storeAt_) storeAt_ = now_ + recoveryDelay;
    if (storeAt_ && now_ >= *storeAt_) storeRecovery();
}

bool Keeping::storeRecovery() {
    storeAt_.reset();
    if (!recovery_ || !keeper_) return false;
    keeper_->track();
    if (keeper_->unsavedCount() == 0) {
        recovery_->clear();
        return true;
    }
    Diagnostics diagnostics;
    if (recovery_->store(recoveryText(keeper_->unsavedEdits()), diagnostics)) return true;
    logWarnings(diagnostics);
    tell("These edits would not survive a crash: the log says why");
    return false;
}

void Keeping::answerOffer(bool restore) {
    if (!offer_ || !orphan_ || !keeper_) return;
    if (restore) keeper_->restore(*offer_);
    // Their old file goes only once they are safe in the new one.
    if (restore && !storeRecovery()) return offer_.reset();
    orphan_->clear();
    findRecovery();
}

void Keeping::findRecovery() {
    offer_.reset();
    orphan_.reset();
    if (!recovery_ || !keeper_) return;
    for (RecoverySlot& slot : recovery_->orphans()) {
        // One that cannot be read is left as it is, for the release that wrote it.
        Diagnostics diagnostics;
        offer_ = readRecovery(slot.file(), keeper_->data().files(), diagnostics);
        logWarnings(diagnostics);
        if (!offer_) continue;
        orphan_ = std::move(slot);
        return;
    }
}

bool Keeping::handle(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN) return false;
    const SDL_Keycode key = event.key.keysym.sym;
    // A text box may have letters still queued. The key then follows them through it, and is met while drawing.
    if (typing() && key != SDLK_ESCAPE) return false;
    if (dialog_ != Dialog::None) {
        if (key != SDLK_ESCAPE && key != SDLK_RETURN && key != SDLK_KP_ENTER) return false;
        if (event.key.repeat == 0) key == SDLK_ESCAPE ? close() : confirm();
        return true;
    }
    if ((event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) == 0) return false;
    if (key == SDLK_s) {
        if (event.key.repeat == 0) save();
        return true;
    }
    if (key != SDLK_z && key != SDLK_y) return false;
    key == SDLK_y || (event.key.keysym.mod & KMOD_SHIFT) != 0 ? bench_.redo() : bench_.undo();
    return true;
}

bool Keeping::requestQuit() {
    storeRecovery();
    leave();
    quitting_ = !keeper_ || keeper_->unsavedCount() == 0 || dialog_ == Dialog::Quit;
    if (!quitting_) open(Dialog::Quit);
    return quitting_;
}

void Keeping::discardAndQuit() {
    if (recovery_) recovery_->clear();
    recovery_.reset();
    quitting_ = true;
}

void Keeping::open(Dialog dialog) {
    if (dialog_ == Dialog::None) wasPaused_ = bench_.paused();
    bench_.setPaused(true);
    if (dialog == Dialog::Folder && folder_.empty()) folder_ = suggestedFolder();
    interrupted_ = std::exchange(dialog_, dialog);
    refusal_.clear();
}

void Keeping::close() {
    if (std::exchange(dialog_, Dialog::None) != Dialog::None) bench_.setPaused(wasPaused_);
}

void Keeping::confirm() {
    if (dialog_ == Dialog::Folder && keeper_) {
        Diagnostics diagnostics;
        if (!keeper_->addFolder(folder_, diagnostics)) return refuse(diagnostics);
        spdlog::info("start with --data \"{}\" to play with what is saved there", folder_);
        if (interrupted_ == Dialog::None) close();
        dialog_ = interrupted_;
    }
    dialog_ == Dialog::SaveAs ? saveAs() : save();
}

void Keeping::save() {
    if (!keeper_) return;
    // What is still being typed is meant too.
    bench_.commit();
    keeper_->track();
    if (keeper_->needsFolder()) return open(Dialog::Folder);
    Diagnostics diagnostics;
    const auto files = keeper_->save(diagnostics);
    if (!files) return refuse(diagnostics);
    logWarnings(diagnostics);
    refusal_.clear();
    std::vector<std::string> saved;
    for (const fs::path& file : *files) saved.push_back(file.filename().string());
    tell(saved.empty() ? "Nothing to save" : fmt::format("Saved {}", fmt::join(saved, ", ")));
    storeRecovery();
    quitting_ = dialog_ == Dialog::Quit;
}

void Keeping::askToSaveAs(std::string enemy) {
    if (!keeper_) return;
    original_ = std::move(enemy);
    int number = 2;
    while (bench_.latest().data().findEnemy(fmt::format("{}_{}", original_, number)).valid()) ++number;
    newId_ = fmt::format("{}_{}", original_, number);
    open(Dialog::SaveAs);
}

void Keeping::saveAs() {
    const KindId kind = bench_.latest().data().findEnemy(original_);
    if (!keeper_ || !kind.valid()) return close();
    if (keeper_->faultOfId(newId_)) return;
    if (!keeper_->hasFolder()) return open(Dialog::Folder);
    Diagnostics diagnostics;
    const auto file = keeper_->saveAs(kind, newId_, diagnostics);
    if (!file) return refuse(diagnostics);
    if (revertsOriginal_) keeper_->revert({DataChange::Kind::Replaced, original_, original_});
    newEnemy_ = newId_;
    refusal_.clear();
    tell(fmt::format("Saved {}", file->filename().string()));
    close();
}

std::optional<std::string> Keeping::takeNewEnemy() { return std::exchange(newEnemy_, std::nullopt); }

void Keeping::refuse(const Diagnostics& diagnostics) {
    logWarnings(diagnostics);
    refusal_.clear();
    for (const Diagnostic& diagnostic : diagnostics.all())
        if (diagnostic.severity == Severity::Error) refusal_.push_back(briefly(diagnostic));
}

void Keeping::tell(std::string news) {
    news_ = std::move(news);
    newsUntil_ = now_ + newsShownFor;
}

} // namespace ledgehound
