#include "app/exercises/position_sets.hpp"

#include <algorithm>

#include "notation/code_points.hpp"
#include "notation/pgn_writer.hpp"
#include "text/pgn_text.hpp"

namespace ferz {
namespace {

std::string name_of_set(std::string_view typed) {
    constexpr std::size_t longest = 120;
    return single_spaced(cut_to(typed, longest));
}

std::vector<std::string> texts_of(const std::vector<Exercise>& exercises) {
    std::vector<std::string> texts(exercises.size());
    std::ranges::transform(exercises, texts.begin(),
                           [](const Exercise& exercise) { return to_pgn(game_of(exercise)); });
    return texts;
}

}  // namespace

void PositionSets::gather(const Exercise& exercise) {
    const Language& language = services_.language();
    const std::string name =
        shelf().gathering.empty() ? language.tr("My positions") : shelf().gathering;
    file_.edit([name, texts = texts_of({exercise})](ExerciseShelf& stored) {
        stored.add(name, texts);
        stored.gathering = name;
    });
    services_.notices.post({.text = language.format("The position is in the set “{}”.", name),
                            .tone = Tone::Good,
                            .action_label = language.tr("Open the set"),
                            .action = [this, name] { open(name); }});
}

void PositionSets::make(const std::string& typed) {
    if (const std::string name = name_of_set(typed); !name.empty()) {
        file_.edit([name](ExerciseShelf& stored) {
            stored.add(name, {});
            stored.gathering = name;
        });
        open(name);
    }
}

void PositionSets::open(const std::string& name) {
    show(name, true);
}

void PositionSets::open(GameSource source, const std::string& title) {
    show(name_of_set(title), false);
    start_unnoticed(reading_, [source = std::move(source)](const Watch& watch) {
        Reading read;
        read.file_error =
            for_each_game(source, watch, [&](const RawGame&, const PgnResult& game) {
                if (game) {
                    std::ranges::move(exercises_in(*game), std::back_inserter(read.exercises));
                } else if (read.errors++ == 0) {
                    read.first_error = game.error();
                }
                return read.exercises.size() < most_from_a_file;
            }).error;
        return read;
    });
}

std::optional<float> PositionSets::progress() const {
    return reading_.is_pending() ? std::optional(reading_.progress()) : std::nullopt;
}

void PositionSets::export_games() {
    saver_.save({mark_tr("Export"), services_.language().tr("exercises.pgn"),
                 [exercises = exercises_](const Watch&) {
                     std::string games;
                     for (const std::string& text : texts_of(exercises)) {
                         games += text;
                     }
                     return games;
                 },
                 true});
}

void PositionSets::keep() {
    file_.edit([name = title_, texts = texts_of(exercises_)](ExerciseShelf& stored) {
        stored.add(name, texts);
    });
    show(title_, true);
}

void PositionSets::gather_here() {
    file_.edit([name = title_](ExerciseShelf& stored) { stored.gathering = name; });
}

void PositionSets::rename() {
    const std::string name = name_of_set(typed_name);
    if (name.empty() || name == title_) {
        return;
    }
    file_.edit([name, old = title_](ExerciseShelf& stored) {
        if (const auto set = stored.sets.extract(old)) {
            stored.add(name, set.mapped());
        }
        stored.gathering = stored.gathering == old ? name : stored.gathering;
    });
    show(name, true);
}

void PositionSets::remove_selected() {
    const std::string text = texts_.at(selected_);
    file_.edit(
        [name = title_, text](ExerciseShelf& stored) { std::erase(stored.sets[name], text); });
    on_enter();
    offer_undo(services_.language().tr("The position is removed."), {text});
}

void PositionSets::remove_set() {
    const auto set = shelf().sets.find(title_);
    std::vector<std::string> positions = set == shelf().sets.end() ? texts_ : set->second;
    file_.edit([name = title_](ExerciseShelf& stored) {
        stored.sets.erase(name);
        stored.gathering = stored.gathering == name ? "" : stored.gathering;
    });
    services_.navigator.leave(*this);
    offer_undo(services_.language().tr("The set is deleted."), std::move(positions));
}

void PositionSets::on_enter() {
    if (!is_kept_) {
        return;
    }
    exercises_.clear();
    texts_.clear();
    if (const auto set = shelf().sets.find(title_); set != shelf().sets.end()) {
        // One that an editor has spoilt stays in the file, to be mended there.
        for (const std::string& text : set->second) {
            if (const PgnResult game = read_first_game(text)) {
                exercises_.push_back(exercise_from(*game));
                texts_.push_back(text);
            } else {
                services_.notices.post(
                    {describe(game.error(), services_.language()), Tone::Warning});
            }
        }
    }
    on_browse(0);
}

void PositionSets::on_update() {
    if (std::optional<Reading> reading = services_.pulse.await(reading_)) {
        take(*std::move(reading));
    }
}

std::optional<BoardScene> PositionSets::scene() const {
    if (exercises_.empty()) {
        return std::nullopt;
    }
    const Exercise& shown = exercises_[selected_];
    return scene_of(shown.position(), Handling::Locked, shown.solver(), shown.lead_in());
}

void PositionSets::on_browse(int plies) {
    const int last = std::max(static_cast<int>(exercises_.size()) - 1, 0);
    selected_ = static_cast<std::size_t>(std::clamp(static_cast<int>(selected_) + plies, 0, last));
}

void PositionSets::show(std::string title, bool is_kept) {
    reading_.cancel();
    title_ = std::move(title);
    typed_name = title_;
    is_kept_ = is_kept;
    shows_more = false;
    exercises_.clear();
    selected_ = 0;
    services_.navigator.show(*this);
}

void PositionSets::take(Reading reading) {
    const Language& language = services_.language();
    exercises_ = std::move(reading.exercises);
    std::string trouble;
    if (reading.file_error != 0) {
        trouble = language.format("Cannot open {}: {}.", title_,
                                  file_error_text(reading.file_error, language));
    } else if (reading.first_error) {
        trouble = describe(*reading.first_error, language) + ' ' +
                  language.format("Games that could not be read: {}.", reading.errors);
    } else if (exercises_.empty()) {
        trouble = language.tr("There is no position in this file.");
    } else if (exercises_.size() >= most_from_a_file) {
        trouble = language.format("Only the first {} positions were read.", exercises_.size());
    }
    if (exercises_.empty()) {
        services_.navigator.leave(*this);
    }
    if (!trouble.empty()) {
        services_.notices.post({trouble, Tone::Warning});
    }
}

void PositionSets::offer_undo(std::string text, std::vector<std::string> positions) {
    services_.notices.post(
        {.text = std::move(text),
         .action_label = services_.language().tr("Undo"),
         .action = [this, name = title_, removed = std::move(positions)] {
             file_.edit([name, removed](ExerciseShelf& stored) { stored.add(name, removed); });
             on_enter();
         }});
}

}  // namespace ferz
