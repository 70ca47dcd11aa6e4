#include "support/scripted_engine.hpp"

#include <chrono>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iterator>
#include <thread>

namespace ferz::test {

std::string scripted_engine(const ScratchFolder& folder, const std::string& name,
                            const std::string& on_go, const ScriptedReplies& replies) {
    folder.write(name, R"(#!/bin/sh
echo $$ >>"$0.runs"
while read -r word rest; do
    echo "$word $rest" >>"$0.heard"
    case $word in
    uci) echo uciok ;;
    isready) echo readyok ;;
    position) position=$rest ;;
    go) )" + on_go + " ;;\nstop) " +
                           replies.on_stop + " ;;\nucinewgame) " + replies.on_new_game +
                           " ;;\nesac\ndone\n");
    std::filesystem::permissions(folder / name, std::filesystem::perms::owner_all);
    return folder / name;
}

std::string heard_by(const std::string& engine) {
    std::ifstream file(engine + ".heard");
    return {std::istreambuf_iterator<char>(file), {}};
}

namespace {

bool comes_true(const std::function<bool()>& holds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return true;
}

}  // namespace

bool comes_to_hear(const std::string& engine, std::string_view text) {
    return comes_true([&] { return heard_by(engine).find(text) != std::string::npos; });
}

bool comes_to_end(const std::string& engine) {
    return comes_true([&] { return !is_running(engine); });
}

int runs_of(const std::string& engine) {
    std::ifstream runs(engine + ".runs");
    return static_cast<int>(std::distance(std::istream_iterator<int>(runs), {}));
}

bool is_running(const std::string& engine) {
    std::ifstream runs(engine + ".runs");
    for (int process_id = 0; runs >> process_id;) {
        if (kill(process_id, 0) == 0) {
            return true;
        }
    }
    return false;
}

}  // namespace ferz::test
