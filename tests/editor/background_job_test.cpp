#include <ledgehound/core/parallel.hpp>
#include <ledgehound/editor/background_job.hpp>

#include <gmock/gmock.h>

#include <numeric>
#include <thread>

namespace ledgehound::background_job_test {
namespace {

using testing::Optional;

void finish(BackgroundJob<int>& background) {
    for (background.poll(); background.running(); background.poll()) std::this_thread::yield();
}

std::optional<int> sumToAThousand(LabJob& job) {
    std::vector<int> terms(1000);
    job.addProgressSteps(terms.size());
    parallelFor(terms.size(), [&](std::size_t index) {
        terms[index] = static_cast<int>(index) + 1;
        job.advance();
    });
    return std::accumulate(terms.begin(), terms.end(), 0);
}

std::optional<int> answerOnlyOnceCancelled(LabJob& job) {
    while (!job.cancelled()) std::this_thread::yield();
    return -1;
}

TEST(BackgroundJob, HandsOverItsResultAndItsProgress) {
    BackgroundJob<int> background;
    background.start(sumToAThousand);
    finish(background);
    EXPECT_THAT(background.result(), Optional(500'500));
    EXPECT_EQ(background.progress(), 1);
}

TEST(BackgroundJob, KeepsTheLastResultWhenItIsCancelled) {
    BackgroundJob<int> background;
    background.start(sumToAThousand);
    finish(background);

    background.start(answerOnlyOnceCancelled);
    background.poll();
    EXPECT_TRUE(background.running());
    background.cancel();
    finish(background);
    EXPECT_THAT(background.result(), Optional(500'500));
}

} // namespace
} // namespace ledgehound::background_job_test
