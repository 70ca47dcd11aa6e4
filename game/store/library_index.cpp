#include "store/library_index.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <limits>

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

    int number(int limit = std::numeric_limits<int>::max()) {
        const std::string_view field = text();
        int value = -1;
        std::from_chars(field.data(), field.data() + field.size(), value);
        sound_ = sound_ && value >= 0 && value <= limit;
        return sound_ ? value : 0;
    }

    bool sound() const { return sound_; }
    bool at_end() const { return rest_ == last_line; }

private:
    std::string_view rest_;
    bool sound_ = true;
};

constexpr int no_computer = 2;

}  // namespace

std::string to_index_text(const LibraryIndex& index) {
    std::string text;
    for (const auto& [name, file] : index) {
        if (name.find_first_of("\t\n") != std::string::npos) {
            continue;  // Such a file is read afresh each time.
        }
        for (const GameSummary& game : file.games) {
            text += fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n", name,
                                file.stamp, game.number, static_cast<int>(game.result), game.plies,
                                game.computer ? int{*game.computer} : no_computer,
                                std::max(game.level, 0), game.started, game.date, game.white,
                                game.black, game.event, game.eco, game.opening);
        }
    }
    return text.append(last_line);
}

LibraryIndex parse_index_text(std::string_view text) {
    LibraryIndex index;
    Fields fields(text);
    while (fields.sound() && !fields.at_end()) {
        GameSummary game{.file = std::string(fields.text())};
        IndexedFile& file = index.try_emplace(index.end(), game.file)->second;
        file.stamp = fields.text();
        game.number = fields.number();
        game.result = static_cast<GameResult>(fields.number(static_cast<int>(GameResult::Drawn)));
        game.plies = fields.number();
        if (const int computer = fields.number(no_computer); computer != no_computer) {
            game.computer = static_cast<Color>(computer);
        }
        game.level = fields.number();
        for (std::string* field :
             {&game.started, &game.date, &game.white, &game.black, &game.event, &game.eco}) {
            *field = fields.text();
        }
        game.opening = fields.text('\n');
        index_words(game);
        file.games.push_back(std::move(game));
    }
    return fields.sound() ? std::move(index) : LibraryIndex();
}

}  // namespace ferz
