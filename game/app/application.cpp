#include "app/application.hpp"

#include "app/action_table.hpp"
#include "app/play/commentary.hpp"
#include "app/play/game_scene.hpp"

namespace ferz {

Application::Application(const Launch& launch, Devices& devices, Executor& executor, Moment now,
                         Storage& storage)
    : pulse(now.steady, now.wall),
      random_(launch.seed),
      roster_(launch.data_folder, storage),
      playing_(seat_player(roster_, launch)),
      // The library only counts days of use, and a sitting is one such day.
      data_(roster_.folder_of(playing_), storage, executor, [start = now.wall] { return start; }),
      preferences(data_.settings, {launch.language, launch.has_figurines}),
      voice(devices, preferences),
      notices(voice),
      navigator([this](bool changed) { on_arrival(changed); }),
      services{pulse,     preferences, voice,    notices, celebration,
               navigator, random_,     executor, devices},
      household(services, roster_, playing_, storage),
      game(
          services, data_.autosave, [this](const GameEvent& event) { on_game_event(event); },
          [this] { on_game_leaving(); }),
      games{services, data_, game, learn.mistakes, repertoire.drill, storage, household},
      actions(make_actions(*this)),
      actions_for_(preferences.language(), household.is_alone()) {
    data_.all.add(roster_);
    navigator.set_tabs({&play.session, &games.library, &learn.today, &settings_screen});
    put_first_game(launch);
    household.arrive(launch.handover, !play.welcome.is_asking());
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
    play.session.update();

    // The coach comes before the opponent, whose reply it may hold back.
    coach.blunder_offer.update(shows_live_game());
    if (const std::optional<Judgement>& judgement = coach.blunder_offer.just_judged()) {
        coach.talk.hear(*judgement);
    }
    play.opponent.update(coach.blunder_offer.holds_computer());
    coach.talk.update();
    coach.advisor.update();
    coach.remark.update();
    coach.review.update();
    coach.show_me.update();
    coach.evaluation.update(shows_live_game() && !navigator.shows(coach.review) &&
                            !navigator.shows(coach.outlook) && !navigator.shows(analysis.explorer));

    navigator.screen().on_update();
    learn.today.update();
    analysis.notes.update();
    repertoire.shelf.update();
    engines.update();
    games.picker.update();
    games.saver.update();
    games.backups.update();
    // Before the library, which looks after any listing that it asks for.
    games.review_all.update();
    games.library.update();
    learn.diagnosis.update();
    friends.update(coach.review.review());

    // Last, so that all of the above is on disk, or known not to be, before it is drawn.
    preferences.synchronize();
    saving.update();
    notices.drop_outdated();
    celebration.update();
    if (const std::pair wanted(preferences.language(), household.is_alone());
        std::exchange(actions_for_, wanted) != wanted) {
        actions = make_actions(*this);
    }
    if (const std::optional<Handover> handover = household.take_handover()) {
        hand_over(*handover);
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
    play.rater.on_event(event);
    play.rivals.on_event(event);
    friends.on_event(event);
    play.welcome.on_event(event);
    play.opponent.on_event(event);
    play.session.on_event(event);
    coach.blunder_offer.on_event(event);
    coach.advisor.on_event(event);
    coach.evaluation.on_event(event);
    coach.remark.on_event(event);
    coach.outlook.on_event(event);
    analysis.on_event(event);
    coach.review.on_event(event);
    learn.school.on_event(event, game.live());
    learn.today.on_event(event);
    games.library.on_event(event);
    games.review_all.on_event(event);
    comment_on(event, game.live(), services, play.rivals.has_earned_star());
    // After the move has been announced.
    play.companion.on_event(event);
    coach.talk.on_event(event);
}

void Application::on_game_leaving() {
    // What is being typed belongs to the game, and to the chapter that the picker remembers.
    analysis.notes.save_comment();
    games.picker.on_game_leaving();
}

void Application::on_arrival(bool is_another_screen) {
    if (is_another_screen) {
        notices.drop_passing();
        ++board_tenancy_;
    }
    pulse.wake_in(Millis{0});
}

void Application::ask_to_quit() {
    wants_to_quit_ = close().empty();
    if (!wants_to_quit_) {
        saving.ask_before(SaveWatch::Leaving::Quit, [this] { wants_to_quit_ = true; });
    }
}

void Application::hand_over(const Handover& handover) {
    const auto leave = [this, handover] {
        successor_ = {.language = preferences.for_this_run().language,
                      .seed = random_(),
                      .data_folder = household.data_folder(),
                      .handover = handover,
                      .has_figurines = preferences.for_this_run().has_figurines};
        pulse.wake_in(Millis{0});
    };
    if (games.importer.progress() || games.saver.progress() || games.backups.progress()) {
        notices.post({preferences.language().tr(
            "Ferz is still working on a file. Switch players when that is done.")});
    } else if (close().empty()) {
        leave();
    } else {
        saving.ask_before(SaveWatch::Leaving::Switch, leave);
    }
}

std::string Application::close() {
    analysis.notes.save_comment();
    navigator.screen().store_work();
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
    GameTerms terms = play.new_game_form.usual_terms();
    if (launch.starts_new_game()) {
        terms = launch.terms(terms);
        terms.guest = play.opponent.guest_at(terms.rating);
        game.start(
            new_game(terms, GameTree(launch.position.value_or(Position::start())), random_()));
    } else if (!has_resumed) {
        terms.side = SideChoice::White;
        game.start_unasked(new_game(terms, GameTree(), random_()));
    }
    if (launch.file) {
        games.picker.load({*launch.file, {}});
    } else if (!launch.starts_new_game()) {
        play.welcome.greet();
    }
}

BoardScene Application::scene() {
    BoardScene shown;
    if (std::optional<BoardScene> own = navigator.screen().scene()) {
        shown = *std::move(own);
    } else {
        shown =
            game_scene(game.live(), pulse.now(), preferences.language(), preferences.settings());
        shown.keeps_drawings = game.live().mode() == GameMode::Analysis;
        friends.decorate(shown);
        coach.review.decorate(shown);
        coach.blunder_offer.decorate(shown);
        coach.advisor.decorate(shown);
        coach.evaluation.decorate(shown);
        coach.outlook.decorate(shown);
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
    if (navigator.screen().scene()) {
        if (gesture.pressed != NoSquare) {
            navigator.screen().on_square(gesture.pressed);
        }
        if (gesture.attempt) {
            navigator.screen().on_move(*gesture.attempt);
        }
        return;
    }
    if (!shows_board()) {
        return;
    }
    if (gesture.drawn) {
        analysis.notes.draw(*gesture.drawn);
    }
    if (gesture.cancels_premove) {
        game.send(command::CancelPremove{});
    }
    if (gesture.attempt && !coach.takes_move(*gesture.attempt)) {
        game.send(command::Play{*gesture.attempt});
    }
}

bool Application::can_browse(int plies) const {
    return !shows_live_game() || browsing_target(plies) != game.live().cursor();
}

void Application::browse(int plies) {
    if (navigator.screen().scene()) {
        navigator.screen().on_browse(plies);
    } else if (shows_board()) {
        game.send(command::Browse{browsing_target(plies)});
    }
}

NodeId Application::browsing_target(int plies) const {
    return plies == whole_game ? game.live().tip() : game.live().node_from_cursor(plies);
}

}  // namespace ferz
