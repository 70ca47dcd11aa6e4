#include "app/application.hpp"

#include "app/action_table.hpp"
#include "app/play/commentary.hpp"
#include "app/play/game_scene.hpp"

namespace ferz {

Application::Application(const Launch& launch, Devices& devices, Executor& executor, Moment now,
                         Storage& storage)
    : pulse(now.steady, now.wall),
      random_(launch.seed),
      // The library only counts days of use, and a sitting is one such day.
      data_(launch.data_folder, storage, executor, [start = now.wall] { return start; }),
      preferences(data_.settings, {launch.language, launch.has_figurines}),
      voice(devices, preferences),
      notices(voice),
      navigator([this](bool changed) { on_arrival(changed); }),
      services{pulse, preferences, voice, notices, navigator, random_, executor},
      game(services, data_.autosave, [this](const GameEvent& event) { on_game_event(event); }),
      opponent(services, game, rater, devices),
      file_chooser(services, devices, storage),
      saver(services, file_chooser, storage),
      picker(services, game, storage),
      files(services, game, file_chooser, saver, picker, devices),
      importer(services, data_.library, data_.library_choices, devices),
      analysis(services, game, analyst, file_chooser, data_, devices),
      actions(make_actions(*this)),
      language_of_actions_(preferences.language()) {
    put_first_game(launch);
}

void Application::let_time_pass(Moment now) {
    pulse.beat(now.steady, now.wall);
    game.update();
}

void Application::update(Moment now) {
    let_time_pass(now);
    if (!shows_live_game() && game.live().clock().running()) {
        game.send(command::Pause{});  // nobody should lose on time behind a lesson
    }
    play.update();

    // The coach comes before the opponent, whose reply it may hold back.
    blunder_offer.update(shows_live_game());
    opponent.update(blunder_offer.holds_computer());
    advisor.update();
    review.update();
    key_moments.update();
    show_me.update();
    evaluation.update(shows_live_game() && !navigator.shows(Screen::Review) &&
                      !navigator.shows(Screen::Explorer));

    lesson.update();
    coordinates.update();
    exercises.update();
    puzzles.update();
    today.update();
    analysis.update();
    engines.update();
    picker.update();
    saver.update();
    // Before the library, which looks after any listing that it asks for.
    review_all.update();
    library.update();
    report.update();

    // Last, so that all of the above is on disk, or known not to be, before it is drawn.
    preferences.synchronize();
    saving.update();
    notices.drop_outdated();
    if (std::exchange(language_of_actions_, preferences.language()) != preferences.language()) {
        actions = make_actions(*this);
    }
}

/// The game is already saved when an event comes.
void Application::on_game_event(const GameEvent& event) {
    // First the old words go, so that the others can say new ones.
    if (shows_live_game() && outdates_notice(event, game.live(), notices)) {
        notices.drop_passing();
    }
    board_tenancy_ += int{event.kind == GameEvent::Kind::Started};
    // The rating comes before all that may show it or choose a level by it.
    rater.on_event(event);
    rivals.on_event(event);
    welcome.on_event(event);
    opponent.on_event(event);
    play.on_event(event);
    blunder_offer.on_event(event);
    advisor.on_event(event);
    evaluation.on_event(event);
    analysis.on_event(event);
    review.on_event(event);
    school.on_event(event, game.live());
    today.on_event(event);
    picker.on_event(event);
    library.on_event(event);
    review_all.on_event(event);
    comment_on(event, game.live(), services);
}

void Application::on_arrival(bool is_another_screen) {
    if (is_another_screen) {
        notices.drop_passing();
        ++board_tenancy_;
    }
    if (navigator.shows(Screen::Games)) {
        library.refresh();
    } else if (navigator.shows(Screen::Learn)) {
        school.stop_inviting();
    }
    pulse.wake_in(Millis{0});
}

std::string Application::close() {
    analysis.notes.save_comment();
    game.close();
    preferences.hold_saving(false);
    preferences.synchronize();
    return saving.finish();
}

void Application::put_first_game(const Launch& launch) {
    if (launch.rating) {
        preferences.change([&](Settings& settings) {
            settings.rating = *launch.rating;
            settings.character.clear();
        });
    }
    const bool has_resumed = game.resume();
    GameTerms terms = new_game_form.usual_terms();
    if (launch.starts_new_game()) {
        terms = launch.terms(terms);
        terms.guest = opponent.guest_at(terms.rating);
        game.start(
            new_game(terms, GameTree(launch.position.value_or(Position::start())), random_()));
    } else if (!has_resumed) {
        terms.side = SideChoice::White;
        game.start(new_game(terms, GameTree(), random_()));
    }
    if (launch.file) {
        picker.load({*launch.file, {}});
    } else if (!launch.starts_new_game()) {
        welcome.greet();
    }
}

BoardOwner* Application::board_owner() {
    BoardOwner* owner = [this]() -> BoardOwner* {
        switch (navigator.screen()) {
            case Screen::NewGame:
                return &new_game_form;
            case Screen::KeyMoment:
                return &key_moments;
            case Screen::ShowMe:
                return &show_me;
            case Screen::RepertoireDrill:
                return &analysis.drill;
            case Screen::Editor:
                return &editor;
            case Screen::Games:
                return &library;
            case Screen::Lesson:
                return &lesson;
            case Screen::Coordinates:
                return &coordinates;
            case Screen::Exercise:
                return &exercises;
            case Screen::Puzzle:
                return &puzzles;
            default:
                return nullptr;
        }
    }();
    return owner != nullptr && owner->scene() ? owner : nullptr;
}

bool Application::shows_live_game() {
    return board_owner() == nullptr;
}

BoardScene Application::scene() {
    BoardScene shown;
    if (const BoardOwner* owner = board_owner()) {
        shown = *owner->scene();
    } else {
        shown =
            game_scene(game.live(), pulse.now(), preferences.language(), preferences.settings());
        shown.keeps_drawings = game.live().mode() == GameMode::Analysis;
        review.decorate(shown);
        blunder_offer.decorate(shown);
        advisor.decorate(shown);
        evaluation.decorate(shown);
    }
    for (const Mark& mark : notices.marks()) {
        shown.marks.push_back(mark);
    }
    return shown;
}

void Application::act_on(const Gesture& gesture) {
    if (gesture.attempt) {
        notices.drop_passing();
    }
    if (BoardOwner* owner = board_owner()) {
        if (gesture.pressed != NoSquare) {
            owner->on_square(gesture.pressed);
        }
        if (gesture.attempt) {
            owner->on_move(*gesture.attempt);
        }
        return;
    }
    if (gesture.drawn) {
        analysis.notes.draw(*gesture.drawn);
    }
    if (gesture.cancels_premove) {
        game.send(command::CancelPremove{});
    }
    if (gesture.attempt) {
        game.send(command::Play{*gesture.attempt});
    }
}

bool Application::can_browse(int plies) {
    return !shows_live_game() || browsing_target(plies) != game.live().cursor();
}

void Application::browse(int plies) {
    if (BoardOwner* owner = board_owner()) {
        owner->on_browse(plies);
    } else {
        game.send(command::Browse{browsing_target(plies)});
    }
}

NodeId Application::browsing_target(int plies) const {
    return plies == whole_game ? game.live().tip() : game.live().node_from_cursor(plies);
}

}  // namespace ferz
