#include "platform/speech.hpp"
#include "system/child_process.hpp"
#include "system/desktop.hpp"

namespace ferz {
namespace {

void run_to_end(std::vector<std::string> command, std::chrono::seconds patience,
                const std::stop_token& stop) {
    if (const auto program = ChildProcess::start(std::move(command))) {
        const std::stop_callback on_stop(stop, [&] { (*program)->hang_up(); });
        const Deadline deadline = std::chrono::steady_clock::now() + patience;
        while ((*program)->read_line(deadline)) {
        }
    }
}

}  // namespace

Speaker speaker_through(std::string program) {
    return [program = std::move(program)](const Utterance& words, const std::stop_token& stop) {
        // At the default priority, any other program's sentence would cut ours off.
        run_to_end({program, "--wait", "--priority", "message", "--language", words.language, "--",
                    words.text},
                   std::chrono::minutes(2), stop);
        if (stop.stop_requested()) {
            // The dispatcher goes on speaking when its client has gone.
            run_to_end({program, "--stop"}, std::chrono::seconds(1), {});
        }
    };
}

Speaker system_speaker() {
    const std::optional<std::string> program = find_program("spd-say");
    return program ? speaker_through(*program) : Speaker();
}

}  // namespace ferz
