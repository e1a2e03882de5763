#pragma once

#include <ledgehound/lab/lab_types.hpp>

#include <functional>
#include <future>

namespace ledgehound {

/// Calls `work` on all cores but one, which is left for the game.
void runOnSpareCores(const std::function<void()>& work);

/// One of the lab's tools, run on other threads, and the last result that it gave.
template <class Result> class BackgroundJob {
public:
    using JobFunction = std::function<std::optional<Result>(LabJob&)>;

    BackgroundJob() = default;
    ~BackgroundJob() { cancel(); }
    BackgroundJob(const BackgroundJob&) = delete;
    BackgroundJob& operator=(const BackgroundJob&) = delete;

    /// It must not be running. `tool` must own all that it reads.
    void start(JobFunction tool) {
        job_ = std::make_shared<LabJob>();
        pending_ = std::async(std::launch::async, [job = job_, tool = std::move(tool)] {
            std::optional<Result> found;
            runOnSpareCores([&] { found = tool(*job); });
            return found;
        });
    }
    /// The last result stays.
    void cancel() {
        if (job_) job_->cancel();
    }
    /// Takes up a result that is ready. It never waits.
    void poll() {
        if (!running() || pending_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return;
        if (auto found = pending_.get(); found && !job_->cancelled()) result_ = std::move(found);
    }
    void clearResult() {
        cancel();
        result_.reset();
    }

    bool running() const { return pending_.valid(); }
    double progress() const { return job_ ? job_->progress() : 0; }
    const std::optional<Result>& result() const { return result_; }

private:
    std::shared_ptr<LabJob> job_;
    std::future<std::optional<Result>> pending_;
    std::optional<Result> result_;
};

} // namespace ledgehound
