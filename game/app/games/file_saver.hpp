#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/games/file_chooser.hpp"
#include "store/library.hpp"
#include "store/save_target.hpp"

namespace ferz {

/// Writes a file of the player's choice, and asks first if that would cost what the file holds.
class FileSaver {
public:
    struct Request {
        /// English, from mark_tr.
        const char* title = "";
        std::string suggested_name;
        /// Runs on another thread.
        std::function<Stored<std::string>(const Watch&)> content;
        /// The content is PGN, so it can be added to a file of games.
        bool is_games = false;
        /// If it is the game on the board. The place that it is saved to is added.
        std::shared_ptr<std::vector<GamePlace>> places{};
    };

    FileSaver(const Services& services, FileChooser& chooser, const Library& library)
        : services_(services),
          chooser_(chooser),
          storage_(library.storage()),
          data_folder_(library.data_folder()) {}

    void save(Request request);

    /// Empty unless the player has to choose one of `answers`.
    std::string question() const;
    /// The safest first.
    std::vector<SaveMode> answers() const;
    void answer(SaveMode mode);
    void drop_question() { target_.reset(); }

    /// Nothing unless a file is being read or written.
    std::optional<float> progress() const;
    /// Stops the work. The chooser stays.
    void cancel();

    void update();

private:
    void inspect(const Path& path);

    const Services& services_;
    FileChooser& chooser_;
    Storage& storage_;
    Path data_folder_;
    Request request_;
    std::optional<SaveTarget> target_;
    Path path_;
    /// Of the request that is being written, which need not be the latest.
    std::shared_ptr<std::vector<GamePlace>> saved_game_places_;
    Job<Stored<SaveTarget>> inspection_{services_.executor};
    Job<Stored<GamePlace>> writing_{services_.executor};
    Job<Stored<std::string>> download_{services_.executor};
};

}  // namespace ferz
