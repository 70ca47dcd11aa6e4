#include "store/repertoire_store.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <functional>
#include <nlohmann/json.hpp>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "notation/fen.hpp"
#include "notation/pgn_reader.hpp"
#include "notation/uci_move.hpp"
#include "store/json_entries.hpp"
#include "store/wall_clock.hpp"

namespace ferz {
namespace {

constexpr int repertoire_version = 2;

/// Reads the entries of the file's lists. Each call throws on anything that is out of place, and
/// has then changed nothing.
class RepertoireReader {
public:
    explicit RepertoireReader(Repertoire& repertoire) : repertoire_(repertoire) {}

    void read_chapter(const nlohmann::json& entry) {
        const bool is_paused = entry.value("paused", false);
        chapters_.push_back(
            chapter_of(read_first_game(entry.at("pgn").get<std::string>()).value(), White));
        if (is_paused) {
            paused_.push_back(chapters_.back());
        }
    }

    void read_memory(const nlohmann::json& entry) {
        const Position position = parse_fen(entry.at("fen").get<std::string>()).value();
        const auto [streak, due] = schedule_in(entry);
        repertoire_.remember(position,
                             parse_uci_move(position, entry.at("move").get<std::string>()).value(),
                             streak, due);
    }

    /// Version 1 had bare lines, each with one schedule. A move takes that of its best known line.
    void read_line(const nlohmann::json& entry) {
        const auto side = entry.at("side").get<std::string>();
        if (side != "white" && side != "black") {
            throw std::invalid_argument("side");
        }
        GameTree tree(parse_fen(entry.value("fen", std::string(start_fen))).value());
        std::istringstream words(entry.at("moves").get<std::string>());
        NodeId end = GameTree::root;
        for (std::string word; words >> word;) {
            end = tree.add(end, parse_uci_move(tree.position(end), word).value());
        }
        const auto [streak, due] = schedule_in(entry);
        const SharedChapter line = chapter_of({.tree = tree}, side == "white" ? White : Black);
        for (const ChapterStep& step : line->prepared()) {
            const MoveMemory* known = repertoire_.memory_of(step.before, step.move);
            if (step.is_own && (known == nullptr || known->streak < streak)) {
                repertoire_.remember(tree.position(tree.parent(step.node)), step.move, streak, due);
            }
        }
        lines_.push_back(line);
    }

    void finish() {
        repertoire_.append(chapters_);
        for (const SharedChapter& chapter : paused_) {
            repertoire_.pause(*chapter, true);
        }
        if (!lines_.empty()) {
            repertoire_.add(lines_);
        }
    }

private:
    static std::pair<int, WallTime> schedule_in(const nlohmann::json& entry) {
        const auto due = static_cast<std::int64_t>(
            std::clamp(entry.value("due", 0.0), 0.0, double{latest_stored_time}));
        return {static_cast<int>(std::clamp(entry.value("streak", 0.0), 0.0, 1e6)),
                WallTime(std::chrono::seconds(due))};
    }

    Repertoire& repertoire_;
    std::vector<SharedChapter> chapters_;
    std::vector<SharedChapter> paused_;
    std::vector<SharedChapter> lines_;
};

FileReading<Repertoire> read_repertoire(std::string_view text) {
    try {
        const nlohmann::json root = nlohmann::json::parse(text);
        const auto version = root.at("version").get<double>();
        if (version > repertoire_version) {
            return tl::unexpected(FileFault::NewerVersion);
        }
        if (!root.contains(version < repertoire_version ? "lines" : "chapters")) {
            return tl::unexpected(FileFault::Damaged);
        }
        FileContent<Repertoire> content;
        RepertoireReader reader(content.value);
        for (const auto& [list, read] : {std::pair("chapters", &RepertoireReader::read_chapter),
                                         std::pair("moves", &RepertoireReader::read_memory),
                                         std::pair("lines", &RepertoireReader::read_line)}) {
            if (root.contains(list)) {
                read_entries(text, root, list, content, std::bind_front(read, &reader));
            }
        }
        reader.finish();
        return content;
    } catch (const std::exception&) {
        return tl::unexpected(FileFault::Damaged);
    }
}

/// An entry a line. It is written as text, because a tree of JSON would hold the window too long.
std::string write_repertoire(const Repertoire& repertoire,
                             const std::optional<std::string>& /*stored*/) {
    constexpr std::size_t bytes_of_a_memory = 130;
    std::size_t bytes = bytes_of_a_memory * repertoire.memories().size();
    for (const SharedChapter& chapter : repertoire.chapters()) {
        bytes += chapter->pgn().size() * 9 / 8;
    }
    std::string text = fmt::format("{{\n \"version\": {}", repertoire_version);
    text.reserve(bytes);
    const auto add = [&](std::string_view entry) {
        text.append(text.back() == '[' ? "\n  " : ",\n  ").append(entry);
    };
    const auto add_list = [&](const char* name, const std::function<void()>& add_entries) {
        text.append(",\n \"").append(name).append("\": [");
        add_entries();
        if (const auto unread = repertoire.unread_entries.find(name);
            unread != repertoire.unread_entries.end()) {
            std::ranges::for_each(unread->second, add);
        }
        text.append("\n ]");
    };
    add_list("chapters", [&] {
        for (const SharedChapter& chapter : repertoire.chapters()) {
            add(nlohmann::json{{"paused", repertoire.is_paused(*chapter)}, {"pgn", chapter->pgn()}}
                    .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
        }
    });
    if (repertoire.unread_entries.contains("lines")) {
        add_list("lines", [] {});
    }
    add_list("moves", [&] {
        fmt::memory_buffer entry;
        for (const auto& [id, memory] : repertoire.memories()) {
            entry.clear();
            fmt::format_to(fmt::appender(entry),
                           FMT_COMPILE(R"({{"fen":"{}","move":"{}","streak":{},"due":{}}})"),
                           memory.fen, memory.move, memory.streak,
                           memory.due.time_since_epoch().count());
            add({entry.data(), entry.size()});
        }
    });
    text.append("\n}\n");
    return text;
}

}  // namespace

RepertoireStore::RepertoireStore(const Path& data_folder, Storage& storage, Executor* reader)
    : SharedFile(data_folder / "repertoire.json", {read_repertoire, write_repertoire}, storage,
                 reader) {}

}  // namespace ferz
