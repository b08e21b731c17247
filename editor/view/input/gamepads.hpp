#pragma once

#include "editor/view/input/bindings.hpp"

#include <QObject>
#include <QTimer>

#include <memory>
#include <set>

union SDL_Event;

namespace leapwright {

/// All gamepads as one, plugged in at any time. There may be several of these; each hears everything.
class Gamepads : public QObject {
    Q_OBJECT

public:
    explicit Gamepads(QObject* parent = nullptr);
    ~Gamepads() override;

    /// Off at first, when it costs nothing. Turning it off releases every button.
    void setListening(bool listening);
    /// The share of a stick's travel that does nothing.
    void setDeadZone(double share) { deadZone_ = share; }
    bool anyConnected() const { return !pads_.empty(); }
    /// Reports what has happened since the last call. While listening, a timer calls it too.
    void poll();

signals:
    void pressed(leapwright::PadButton button);
    void released(leapwright::PadButton button);
    void connectedChanged();

private:
    struct Pad;
    struct Inbox;

    void beginListening();
    void handle(const SDL_Event& event);
    void open(int device);
    void close(int pad);
    void moveAxis(int pad, int axis, double share);
    void setHeld(int pad, PadButton button, bool held);

    std::unique_ptr<Inbox> inbox_;
    std::map<int, std::unique_ptr<Pad>> pads_;
    std::set<std::pair<PadButton, int>> held_;
    QTimer timer_;
    double deadZone_ = 0.35;
    bool started_ = false;
};

} // namespace leapwright
