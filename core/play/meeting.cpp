#include "core/play/meeting.hpp"

#include "core/elements/rule.hpp"
#include "core/play/sight.hpp"

#include <boost/container/small_vector.hpp>

namespace leapwright {
namespace {

/// Collects what the rules ask for, so that none sees what another did in the same tick.
class Meeting final : public Encounter {
public:
    Meeting(const World& world, RunState& state, Vec2 from, Events* events)
        : Encounter(world.physics(), state.player, state.moment(world), from), world_(world), state_(state),
          events_(events), firstEvent_(events != nullptr ? events->size() : 0),
          wasInWater_(state.player.medium.isWater()) {
        player.medium = {};
    }

    bool isSeenBy(const Sight& sight) const override { return sees(world_, moment, sight, player.position); }

    void use(const Piece& piece, std::string_view kind) override {
        report({EventType::Used, piece.extent.centre(), piece.id, kind});
    }

    void mark(const Progress::Mark& mark) override { marks_.push_back(mark); }

    void kill(const Piece& piece, std::string_view kind) override {
        death_ = {EventType::Death, player.position, piece.id, kind};
    }

    void reachGoal(bool needsAllCoins) override {
        const int needed = needsAllCoins ? world_.coinCount() : 0;
        coinsToFinish_ = std::min(coinsToFinish_.value_or(needed), needed);
    }

    void reachCheckpoint(const Piece& piece) override { checkpoint_ = &piece; }

    void enterPortal(const Piece& piece, ObjectId partner) override {
        portal_ = &piece;
        partner_ = partner;
    }

    void enterWater(const Piece& piece, float buoyancy, float pace) override {
        if (!wasInWater_ && !player.medium.isWater()) {
            report({EventType::Used, player.position, piece.id, "water"});
        }
        player.medium.buoyancy = buoyancy;
        player.medium.pace = pace;
    }

    void settle() {
        const auto isCoin = [](const Progress::Mark& mark) { return mark.effect == Progress::Effect::Coin; };
        const bool finishes =
            coinsToFinish_ && state_.progress->coins() + std::ranges::count_if(marks_, isCoin) >= *coinsToFinish_;
        if (death_ && !finishes) {
            die();
            return;
        }
        // Touching the last checkpoint again saves again only if there is something new to keep.
        const bool saves = checkpoint_ != nullptr && state_.savePoint->checkpoint != checkpoint_->id;
        if (saves) {
            mark({checkpoint_->id, clock()});
            use(*checkpoint_, "checkpoint");
        }
        keepMarks();
        if (saves || (checkpoint_ != nullptr && holdsMoreThanSaved())) {
            state_.savePoint = std::make_shared<const SavePoint>(SavePoint{
                standingIn(checkpoint_->extent, physics.halfSize), clock(), state_.progress, checkpoint_->id});
        }
        if (finishes) {
            state_.status = RunStatus::Finished;
            report({EventType::Finish, player.position});
        } else {
            passPortal();
        }
    }

private:
    void report(const Event& event) {
        if (events_ != nullptr) {
            events_->push_back(event);
        }
    }

    void die() {
        if (events_ != nullptr) {
            events_->resize(firstEvent_);
        }
        state_.status = RunStatus::Dead;
        ++state_.deaths;
        report(*death_);
    }

    bool holdsMoreThanSaved() const {
        const Progress& saved = *state_.savePoint->progress;
        return state_.progress->coins() > saved.coins() || state_.progress->keys() > saved.keys();
    }

    void keepMarks() {
        if (!marks_.empty()) {
            auto progress = std::make_shared<Progress>(*state_.progress);
            for (const Progress::Mark& mark : marks_) {
                progress->put(mark);
            }
            state_.progress = std::move(progress);
        }
    }

    void passPortal() {
        const bool enters = portal_ != nullptr && !state_.inPortal;
        state_.inPortal = portal_ != nullptr;
        const Object* exit = enters ? world_.level().objects.find(partner_) : nullptr;
        if (exit == nullptr) {
            return;
        }
        use(*portal_, "portal");
        player = {.position = standingIn(uprightBoxOf(*exit), physics.halfSize),
                  .velocity = player.velocity,
                  .facing = player.facing,
                  .held = player.held};
        state_.teleported = true;
    }

    const World& world_;
    RunState& state_;
    Events* events_;
    std::size_t firstEvent_;
    bool wasInWater_;

    boost::container::small_vector<Progress::Mark, 4> marks_;
    std::optional<Event> death_;
    std::optional<int> coinsToFinish_;
    const Piece* checkpoint_ = nullptr;
    const Piece* portal_ = nullptr;
    ObjectId partner_ = 0;
};

} // namespace

void meet(const World& world, RunState& state, std::span<const Piece* const> actors, Vec2 from, Events* events) {
    Meeting meeting(world, state, from, events);
    for (const Piece* piece : actors) {
        piece->rule->act(*piece, meeting);
    }
    meeting.settle();
}

} // namespace leapwright
