#include "editor/workbench/ghost_track.hpp"

#include "core/formats/io/paths.hpp"
#include "core/formats/native/replay_file.hpp"
#include "editor/canvas/canvas.hpp"
#include "editor/document/qt_text.hpp"
#include "editor/view/play_session.hpp"

#include <algorithm>

namespace leapwright {
namespace {

/// The least pan that keeps the place off the rim of the view, along each axis on which the level does not fit.
void keepInView(Canvas& canvas, Vec2 place) {
    const Box seen = canvas.visibleArea();
    const Box inner = seen.grown(seen.size() * -0.2);
    const Box bounds = canvas.level().bounds;
    const bool fitsAcross = seen.left() <= bounds.left() && bounds.right() <= seen.right();
    const bool fitsDown = seen.top() <= bounds.top() && bounds.bottom() <= seen.bottom();
    const Vec2 pan{fitsAcross ? 0 : std::clamp(place.x, inner.left(), inner.right()) - place.x,
                   fitsDown ? 0 : std::clamp(place.y, inner.top(), inner.bottom()) - place.y};
    if (pan != Vec2{} && !canvas.isDragging()) {
        canvas.panBy(toPoint(pan * canvas.zoom()));
    }
}

} // namespace

GhostTrack::GhostTrack(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {
    roller_.setInterval(16);
    roller_.setTimerType(Qt::PreciseTimer);
    connect(&roller_, &QTimer::timeout, this, &GhostTrack::roll);
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        disconnect(watchingPlay_);
        watchingPlay_ =
            connect(&workspace_.canvas()->session(), &PlaySession::stateChanged, this, &GhostTrack::capture);
        restock();
    });
    connect(&workspace, &Workspace::levelChanged, this, [this] {
        if (take() != nullptr) {
            ghost_.reset();
            emit changed();
        }
    });
    connect(&workspace, &Workspace::documentClosing, this, [this](Document* document) {
        if (document == workspace_.document()) {
            disconnect(watchingPlay_);
            roller_.stop();
        }
        takes_.erase(document);
    });
}

const GhostTrack::Take* GhostTrack::take() const {
    const auto found = takes_.find(workspace_.document());
    return found == takes_.end() || found->second.kept.empty() ? nullptr : &found->second.kept.at(found->second.shown);
}

void GhostTrack::restock() {
    roller_.stop();
    ghost_.reset();
    emit runsChanged();
    emit changed();
}

void GhostTrack::capture() {
    const PlaySession& session = workspace_.canvas()->session();
    if (session.state() == PlaySession::State::Playing) {
        setRolling(false);
        return;
    }
    // A look at the level in play, with no key touched, does not replace a run.
    if (std::ranges::all_of(session.replay().holds, [](const Hold& hold) { return hold.keys == Keys{}; })) {
        return;
    }
    Recording recording{.clock = session.origin().clock, .replay = session.replay()};
    if (!session.beganAtStart()) {
        recording.from = session.origin().player.position;
    }
    const auto& kept = takes_[workspace_.document()].kept;
    if (!kept.contains(Source::Played) || kept.at(Source::Played).recording != recording) {
        keep(Source::Played, tr("Last run"), std::move(recording));
    }
}

void GhostTrack::keep(Source source, const QString& title, Recording recording, std::vector<JumpSlack> slack) {
    const Document* document = workspace_.document();
    takes_[document].kept[source] = {title, std::move(recording), std::move(slack), document->revision()};
    choose(source);
}

void GhostTrack::choose(Source source) {
    Takes& takes = takes_[workspace_.document()];
    takes.shown = source;
    takes.tick = Ghost::mostTicks;
    restock();
}

void GhostTrack::discard() {
    Takes& takes = takes_[workspace_.document()];
    takes.kept.erase(takes.shown);
    choose(takes.kept.empty() ? Source::Played : takes.kept.begin()->first);
}

std::optional<GhostTrack::Source> GhostTrack::source() const {
    return take() != nullptr ? std::optional(takes_.at(workspace_.document()).shown) : std::nullopt;
}

std::map<GhostTrack::Source, QString> GhostTrack::titles() const {
    std::map<Source, QString> titles;
    if (take() != nullptr) {
        for (const auto& [source, kept] : takes_.at(workspace_.document()).kept) {
            titles[source] = kept.title;
        }
    }
    return titles;
}

const Ghost* GhostTrack::ghost() {
    if (take() == nullptr) {
        return nullptr;
    }
    if (!ghost_) {
        ghost_.emplace(workspace_.document()->world(), take()->recording);
    }
    return &*ghost_;
}

std::span<const JumpSlack> GhostTrack::slack() const {
    const bool holds = take() != nullptr && take()->revision == workspace_.document()->revision();
    return holds ? take()->slack : std::span<const JumpSlack>();
}

std::int64_t GhostTrack::tick() {
    return ghost() != nullptr ? std::min(takes_[workspace_.document()].tick, ghost()->ticks()) : 0;
}

void GhostTrack::seek(std::int64_t tick) {
    workspace_.canvas()->stop();
    roller_.stop();
    if (ghost() != nullptr) {
        moveTo(tick);
    }
}

void GhostTrack::stepBy(std::int64_t ticks) {
    workspace_.canvas()->stop();
    seek(tick() + ticks);
}

void GhostTrack::moveTo(std::int64_t tick) {
    takes_[workspace_.document()].tick = std::clamp<std::int64_t>(tick, 0, ghost()->ticks());
    const RunState state = ghost()->stateAt(tick);
    workspace_.document()->setClock(static_cast<double>(state.clock));
    keepInView(*workspace_.canvas(), state.player.position);
    emit changed();
}

void GhostTrack::setRolling(bool rolling) {
    roller_.stop();
    if (rolling && ghost() != nullptr) {
        workspace_.canvas()->stop();
        seek(tick() < ghost()->ticks() ? tick() : 0);
        rolledFrom_ = tick();
        rolledFor_.start();
        roller_.start();
    }
    emit changed();
}

void GhostTrack::roll() {
    const std::int64_t next = rolledFrom_ + rolledFor_.elapsed() * ghost()->world().tuning().tickRate / 1000;
    if (next >= ghost()->ticks()) {
        roller_.stop();
    }
    moveTo(next);
}

void GhostTrack::resumePlay() {
    if (ghost() == nullptr) {
        return;
    }
    // There is nothing to play from the finish itself.
    const bool atFinish = tick() == ghost()->ticks() && ghost()->last().status == RunStatus::Finished;
    const std::int64_t from =
        atFinish ? std::max<std::int64_t>(0, tick() - ghost()->world().tuning().tickRate) : tick();
    const Ghost& run = *ghost();
    const Recording& recording = run.recording();
    const auto origin = recording.isFromStart() ? std::nullopt : std::optional(run.stateAt(0));
    workspace_.canvas()->playFrom(run.stateAt(from), recording.replay.head(from), origin);
    workspace_.canvas()->setFocus();
}

void GhostTrack::load(const std::filesystem::path& file) {
    auto replay = loadReplay(file);
    if (!replay) {
        workspace_.showError(toQt(replay.error().message()));
        return;
    }
    keep(Source::File, toQt(baseNameOf(file)), {.replay = std::move(*replay)});
}

void GhostTrack::save(const std::filesystem::path& file) {
    if (const auto saved = saveReplay(take()->recording.replay, file); !saved) {
        workspace_.showError(toQt(saved.error().message()));
        return;
    }
    workspace_.showMessage(tr("Saved %1").arg(toQt(file.filename())), Tone::Good);
}

} // namespace leapwright
