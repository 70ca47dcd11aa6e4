#include "store/library_index.hpp"

#include <fmt/core.h>

#include <charconv>
#include <iterator>

#include "store/game_source.hpp"

namespace ferz {
namespace {

constexpr std::string_view last_line = "end\n";

/// Takes the fields of a text one by one, and remembers whether any was wrong.
class Fields {
public:
    explicit Fields(std::string_view text) : rest_(text) {}

    std::string_view text(char separator = '\t') {
        const std::size_t size = rest_.find(separator);
        const std::string_view field = rest_.substr(0, size);
        sound_ =
            sound_ && size != std::string_view::npos && field.find('\n') == std::string_view::npos;
        rest_.remove_prefix(sound_ ? size + 1 : rest_.size());
        return field;
    }

    template <typename Number>
    void read(Number& number) {
        const std::string_view field = text();
        sound_ = sound_ && std::from_chars(field.data(), field.data() + field.size(), number).ec ==
                               std::errc();
    }

    /// One of the first `count` values of an enumeration.
    unsigned choice(unsigned count) {
        unsigned value = 0;
        read(value);
        sound_ = sound_ && value < count;
        return sound_ ? value : 0;
    }

    bool sound() const { return sound_; }
    bool at_end() const { return rest_ == last_line; }

private:
    std::string_view rest_;
    bool sound_ = true;
};

constexpr unsigned no_computer = 2;

void append_game(std::string& text, const GameSummary& game) {
    fmt::format_to(std::back_inserter(text),
                   "{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t"
                   "{}\t{}\t{:d}\t{}\t{:d}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n",
                   game.number, game.line, game.bytes.begin, game.bytes.end, game.digest,
                   game.identity, game.copy_of.game, game.copy_of.text, game.moment, game.round,
                   game.notes, game.seed, game.plies, game.level, static_cast<int>(game.result),
                   game.computer ? unsigned{*game.computer} : no_computer, game.is_reviewed,
                   game.extras, game.is_analysis, game.encoding, game.started, game.date,
                   game.white, game.black, game.event, game.eco, game.opening);
}

GameSummary read_indexed_game(Fields& fields, const std::string& file) {
    GameSummary game{.file = file};
    fields.read(game.number);
    fields.read(game.line);
    for (std::uint64_t* number :
         {&game.bytes.begin, &game.bytes.end, &game.digest, &game.identity, &game.copy_of.game,
          &game.copy_of.text, &game.moment, &game.round, &game.notes, &game.seed}) {
        fields.read(*number);
    }
    fields.read(game.plies);
    fields.read(game.level);
    game.result = static_cast<GameResult>(fields.choice(4));
    if (const unsigned computer = fields.choice(no_computer + 1); computer != no_computer) {
        game.computer = static_cast<Color>(computer);
        game.player = ~*game.computer;
    }
    game.is_reviewed = fields.choice(2) == 1;
    fields.read(game.extras);
    game.is_analysis = fields.choice(2) == 1;
    for (std::string* field : {&game.encoding, &game.started, &game.date, &game.white, &game.black,
                               &game.event, &game.eco}) {
        *field = fields.text();
    }
    game.opening = fields.text('\n');
    if (game.identity != 0) {
        index_words(game);
    }
    return game;
}

}  // namespace

std::vector<GameSummary*> readable_games_in(LibraryIndex& index) {
    std::vector<GameSummary*> games;
    for (auto& [name, file] : index) {
        for (GameSummary& game : file.games) {
            if (game.identity != 0) {
                games.push_back(&game);
            }
        }
    }
    return games;
}

std::string to_index_text(const LibraryIndex& index) {
    std::string text;
    for (const auto& [name, file] : index) {
        if (name.find_first_of("\t\n") != std::string::npos) {
            continue;  // Such a file is read afresh each time.
        }
        text += fmt::format("{}\t{}\t{}\n", file.games.size(), name, file.stamp);
        for (const GameSummary& game : file.games) {
            append_game(text, game);
        }
    }
    return text.append(last_line);
}

LibraryIndex parse_index_text(std::string_view text) {
    LibraryIndex index;
    Fields fields(text);
    while (fields.sound() && !fields.at_end()) {
        const std::size_t count = fields.choice(most_listed_games + 1);
        auto& [name, file] = *index.try_emplace(index.end(), std::string(fields.text()));
        file.stamp = fields.text('\n');
        file.games.reserve(count);
        while (fields.sound() && file.games.size() < count) {
            file.games.push_back(read_indexed_game(fields, name));
        }
    }
    return fields.sound() ? std::move(index) : LibraryIndex();
}

}  // namespace ferz
