#pragma once

#include <ledgehound/lab/study.hpp>

#include <functional>
#include <future>

namespace ledgehound {

/// Calls `work` on all cores but one, which is left for the game.
void besideTheGame(const std::function<void()>& work);

/// One of the lab's tools, run on other threads, and the last result that it gave.
template <class Result> class Background {
public:
    using Tool = std::function<std::optional<Result>(LabJob&)>;

    Background() = default;
    ~Background() { cancel(); }
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;

    /// It must not be running. `tool` must own all that it reads.
    void start(Tool tool) {
        job_ = std::make_shared<LabJob>();
        pending_ = std::async(std::launch::async, [job = job_, tool = std::move(tool)] {
            std::optional<Result> found;
            besideTheGame([&] { found = tool(*job); });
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
    void forget() {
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
