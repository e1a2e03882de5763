#pragma once

#include <ledgehound/lab/lab_types.hpp>

#include <functional>
#include <future>

namespace ledgehound {

/// Calls `work` on all cores but one, which is left for the game.
void runOnSpareCores(const std::function<void()>& work);

/// Runs a lab analysis on other threads, and keeps its last result.
template <class Result> class BackgroundJob {
public:
    using JobFunction = std::function<std::optional<Result>(LabJob&)>;

    BackgroundJob() = default;
    ~BackgroundJob() { cancel(); }
    BackgroundJob(const BackgroundJob&) = delete;
    BackgroundJob& operator=(const BackgroundJob&) = delete;

    /// No job may be running. `tool` must own all the data that it reads.
    void start(JobFunction tool) {
        job_ = std::make_shared<LabJob>();
        resultFuture_ = std::async(std::launch::async, [job = job_, tool = std::move(tool)] {
            std::optional<Result> found;
            runOnSpareCores([&] { found = tool(*job); });
            return found;
        });
    }
    /// Keeps the last result.
    void cancel() {
        if (job_) job_->cancel();
    }
    /// Collects the result if it is ready, and says whether it did. Never blocks.
    bool poll() {
        if (!running() || resultFuture_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return false;
        auto found = resultFuture_.get();
        if (!found || job_->cancelled()) return false;
        result_ = std::move(found);
        return true;
    }
    void clearResult() {
        cancel();
        result_.reset();
    }

    bool running() const { return resultFuture_.valid(); }
    double progress() const { return job_ ? job_->progress() : 0; }
    const std::optional<Result>& result() const { return result_; }

private:
    std::shared_ptr<LabJob> job_;
    std::future<std::optional<Result>> resultFuture_;
    std::optional<Result> result_;
};

} // namespace ledgehound
