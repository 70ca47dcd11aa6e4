#include "support/scripted_engine.hpp"

#include <csignal>
#include <filesystem>
#include <fstream>
#include <iterator>

namespace ferz::test {

std::string scripted_engine(const ScratchFolder& folder, const std::string& name,
                            const std::string& on_go) {
    folder.write(name, R"(#!/bin/sh
echo $$ >>"$0.runs"
while read -r word rest; do
    echo "$word $rest" >>"$0.heard"
    case $word in
    uci) echo uciok ;;
    isready) echo readyok ;;
    position) position=$rest ;;
    go) )" + on_go + " ;;\nesac\ndone\n");
    std::filesystem::permissions(folder / name, std::filesystem::perms::owner_all);
    return folder / name;
}

std::string heard_by(const std::string& engine) {
    std::ifstream file(engine + ".heard");
    return {std::istreambuf_iterator<char>(file), {}};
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
