#include "store/practice_store.hpp"

#include <nlohmann/json.hpp>
#include <stdexcept>

#include "notation/fen.hpp"
#include "notation/uci_move.hpp"
#include "store/json_entries.hpp"
#include "store/wall_clock.hpp"

namespace ferz {
namespace {

using nlohmann::json;

constexpr int practice_version = 2;

// The readers below throw on anything that is out of place, and `read_book` catches it.
template <typename Number>
Number number_up_to(const json& value, Number highest) {
    if (value.get<double>() < 0 || value.get<double>() > static_cast<double>(highest)) {
        throw std::out_of_range("number");
    }
    return value.get<Number>();
}

MistakeCard read_card(const json& entry) {
    const Position position = parse_fen(entry.at("fen").get<std::string>()).value();
    const Move played =
        entry.contains("played")
            ? parse_uci_move(position, entry.at("played").get<std::string>()).value()
            : Move{};
    return {position,
            played,
            parse_uci_move(position, entry.at("best").get<std::string>()).value(),
            number_up_to(entry.at("streak"), 1'000),
            WallTime(std::chrono::seconds(number_up_to(entry.at("due"), latest_stored_time))),
            entry.value("exercise", "")};
}

std::vector<ThemeCost> read_costs(const json& entries) {
    std::vector<ThemeCost> costs;
    for (const json& entry : entries) {
        costs.push_back({theme_from_name(entry.at("theme").get<std::string>()).value(),
                         number_up_to(entry.at("mistakes"), 10'000),
                         number_up_to(entry.at("loss"), 1e6)});
    }
    return costs;
}

void read_game_costs(const json& entry, PracticeBook& book) {
    const auto id = entry.at("id").get<std::string>();
    std::vector<ThemeCost> costs = read_costs(entry.at("costs"));
    if (entry.contains("played")) {
        std::string played = entry.at("played").get<std::string>();
        book.game_times[id] = std::move(played);
    }
    book.games[id] = std::move(costs);
}

FileReading<PracticeBook> read_book(const json& root, std::string_view text) {
    try {
        FileContent<PracticeBook> content;
        PracticeBook& book = content.value;
        read_entries(text, root, "mistakes", content,
                     [&](const json& entry) { book.cards.push_back(read_card(entry)); });
        read_entries(text, root, "games", content,
                     [&](const json& entry) { read_game_costs(entry, book); });
        for (const json& id : root.at("solved_puzzles")) {
            book.solved_puzzles.insert(id.get<std::string>());
        }
        return content;
    } catch (const std::exception&) {
        return tl::unexpected(FileFault::Damaged);
    }
}

std::string write_book(const PracticeBook& book, const std::optional<std::string>& /*stored*/) {
    json root{{"version", practice_version},
              {"mistakes", json::array()},
              {"games", json::array()},
              {"solved_puzzles", book.solved_puzzles}};
    for (const MistakeCard& card : book.cards) {
        root["mistakes"].push_back({{"fen", to_fen(card.position)},
                                    {"best", to_uci(card.best, card.position.variant())},
                                    {"streak", card.streak},
                                    {"due", card.due.time_since_epoch().count()}});
        if (card.played) {
            root["mistakes"].back()["played"] = to_uci(card.played, card.position.variant());
        }
        if (!card.exercise.empty()) {
            root["mistakes"].back()["exercise"] = card.exercise;
        }
    }

    for (const auto& [id, costs] : book.games) {
        json entries = json::array();
        for (const ThemeCost& cost : costs) {
            entries.push_back({{"theme", theme_name(cost.theme)},
                               {"mistakes", cost.mistakes},
                               {"loss", cost.loss}});
        }
        root["games"].push_back({{"id", id}, {"costs", entries}});
        if (const auto time = book.game_times.find(id); time != book.game_times.end()) {
            root["games"].back()["played"] = time->second;
        }
    }
    for (const auto& [list, entries] : book.unread_entries) {
        for (const std::string& entry : entries) {
            root[list].push_back(json::parse(entry));
        }
    }
    return root.dump(1, ' ', false, json::error_handler_t::replace) + '\n';
}

FileReading<PracticeBook> read_practice_file(std::string_view text) {
    const json root = json::parse(text, nullptr, false);
    if (!root.contains("version") || !root["version"].is_number_unsigned()) {
        return tl::unexpected(FileFault::Damaged);
    }
    if (root["version"] > practice_version) {
        return tl::unexpected(FileFault::NewerVersion);
    }
    return read_book(root, text);
}

}  // namespace

PracticeStore::PracticeStore(const Path& data_folder, Storage& storage)
    : SharedFile(data_folder / "practice.json", {read_practice_file, write_book}, storage) {}

}  // namespace ferz
