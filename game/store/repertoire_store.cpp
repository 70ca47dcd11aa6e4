#include "store/repertoire_store.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "notation/fen.hpp"
#include "notation/uci_move.hpp"

namespace ferz {
namespace {

constexpr int repertoire_version = 1;

/// Throws on anything that is out of place.
RepertoireLine line_in_entry(const nlohmann::json& entry) {
    constexpr double year_9999 = 253'370'764'800;
    const auto side = entry.at("side").get<std::string>();
    GameTree tree(parse_fen(entry.value("fen", std::string(start_fen))).value());
    std::istringstream words(entry.at("moves").get<std::string>());
    NodeId end = GameTree::root;
    for (std::string word; words >> word;) {
        end = tree.add(end, parse_uci_move(tree.position(end), word).value());
    }
    if (side != "white" && side != "black") {
        throw std::invalid_argument("side");
    }
    RepertoireLine line = line_to(tree, end, side == "white" ? White : Black).value();
    line.streak = static_cast<int>(std::clamp(entry.value("streak", 0.0), 0.0, 1e6));
    line.due += std::chrono::seconds(
        static_cast<std::int64_t>(std::clamp(entry.value("due", 0.0), 0.0, year_9999)));
    return line;
}

std::optional<RepertoireLine> read_repertoire_line(const nlohmann::json& entry) {
    try {
        return line_in_entry(entry);
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

FileReading<Repertoire> read_repertoire(std::string_view text) {
    try {
        const nlohmann::json root = nlohmann::json::parse(text);
        if (root.at("version").get<double>() > repertoire_version) {
            return tl::unexpected(FileFault::NewerVersion);
        }
        FileContent<Repertoire> content;
        std::size_t at = text.find('{');
        for (const nlohmann::json& entry :
             root.at("lines").get_ref<const nlohmann::json::array_t&>()) {
            if (std::any_of(entry.begin(), entry.end(),
                            [](const auto& part) { return part.is_structured(); })) {
                return tl::unexpected(FileFault::Damaged);
            }
            at = entry.is_object() ? text.find('{', at + 1) : at;
            if (std::optional<RepertoireLine> line = read_repertoire_line(entry)) {
                content.value.lines.push_back(*std::move(line));
            } else {
                const std::size_t moves = entry.contains("moves") ? text.find("\"moves\"", at) : at;
                content.bad_lines.push_back(1 + std::ranges::count(text.substr(0, moves), '\n'));
            }
        }
        return content;
    } catch (const std::exception&) {
        return tl::unexpected(FileFault::Damaged);
    }
}

std::string write_repertoire(const Repertoire& repertoire,
                             const std::optional<std::string>& stored) {
    auto lines = nlohmann::ordered_json::array();
    for (const RepertoireLine& line : repertoire.lines) {
        std::string moves;
        for (const Move move : line.moves) {
            moves.append(moves.empty() ? "" : " ").append(to_uci(move, line.start.variant()));
        }
        nlohmann::ordered_json entry{{"side", line.side == White ? "white" : "black"},
                                     {"moves", moves},
                                     {"streak", line.streak},
                                     {"due", line.due.time_since_epoch().count()}};
        if (line.start != Position::start()) {
            entry["fen"] = to_fen(line.start);
        }
        lines.push_back(std::move(entry));
    }
    // What makes no sense stays, for its writer to mend.
    const auto before = nlohmann::json::parse(stored.value_or(R"({"lines": []})"));
    for (const nlohmann::json& entry : before.at("lines")) {
        if (!read_repertoire_line(entry)) {
            lines.push_back(nlohmann::ordered_json::parse(entry.dump()));
        }
    }
    return nlohmann::ordered_json{{"version", repertoire_version}, {"lines", lines}}.dump(1) + '\n';
}

}  // namespace

RepertoireStore::RepertoireStore(const Path& data_folder, Storage& storage)
    : SharedFile(data_folder / "repertoire.json", {read_repertoire, write_repertoire}, storage) {}

}  // namespace ferz
