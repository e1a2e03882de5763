#pragma once

#include <ledgehound/io/scenarios/watch.hpp>
#include <ledgehound/overlay/bench.hpp>
#include <ledgehound/overlay/panels/scenario_saver.hpp>

#include <utility>

namespace ledgehound {

/// Opens scenarios, ticks off the expectations of the one that is open, and saves new ones.
class ScenarioMenu {
public:
    /// Inside a menu bar. The first workplace that it is shown gives the data that scenarios are opened with.
    void drawMenu(const Workplace& workplace);
    void requestSave() { saveRequested_ = true; }
    /// Outside any window.
    void drawDialogs(const Box& stage, Bench& bench, const Workplace& workplace);

    /// The scenario that was picked since the last call. Put it on the bench before the next frame is drawn.
    std::optional<Scenario> takeOpened() { return std::exchange(opened_, std::nullopt); }

private:
    struct Entry {
        std::filesystem::path file;
        std::string name;
    };

    void list();
    void open(const std::filesystem::path& file);
    void drawChecklist(const Box& stage, const Bench& bench);
    void drawFaults(const Box& stage);

    std::optional<DataOptions> data_;
    /// Read afresh each time that the menu opens.
    std::optional<std::vector<Entry>> entries_;
    std::optional<Scenario> opened_;
    std::optional<ScenarioWatch> watch_;
    /// The checklist goes when the player leaves this room.
    std::string watchedRoom_;
    /// Why the last one that was picked could not be opened.
    Diagnostics faults_;
    bool saveRequested_ = false;
    ScenarioSaver saver_;
};

} // namespace ledgehound
