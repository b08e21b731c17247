#include "tests/bench_window/launch.hpp"

#include <QElapsedTimer>
#include <QFile>
#include <QFileInfo>
#include <QProcess>
#include <QThread>

#include <unistd.h>
#include <xcb/xcb.h>

#include <algorithm>
#include <memory>
#include <span>
#include <stdexcept>

namespace leapwright::bench {
namespace {

constexpr int launchPatience = 60'000;

template <class Reply>
auto owned(Reply* reply) {
    return std::unique_ptr<Reply, decltype(&std::free)>(reply, std::free);
}

/// Looks at other programs' windows as a window manager would.
class Desktop {
public:
    Desktop() {
        const std::uint32_t mask = XCB_EVENT_MASK_STRUCTURE_NOTIFY | XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY;
        xcb_change_window_attributes(x(), root_, XCB_CW_EVENT_MASK, &mask);
    }

    /// 0 if no such window is shown.
    xcb_window_t findWindow(const QString& title) const { return findBelow(root_, title); }

    void ping(xcb_window_t window) const {
        const xcb_client_message_event_t message{.response_type = XCB_CLIENT_MESSAGE,
                                                 .format = 32,
                                                 .window = window,
                                                 .type = protocols_,
                                                 .data = {.data32 = {ping_, XCB_CURRENT_TIME, window}}};
        xcb_send_event(x(), 0, window, 0, reinterpret_cast<const char*>(&message));
        xcb_flush(x());
    }

    bool takeAnswer() const {
        while (const auto event = owned(xcb_poll_for_event(x()))) {
            if ((event->response_type & 0x7f) == XCB_CLIENT_MESSAGE &&
                reinterpret_cast<const xcb_client_message_event_t*>(event.get())->data.data32[0] == ping_) {
                return true;
            }
        }
        return false;
    }

private:
    xcb_connection_t* x() const { return connection_.get(); }

    xcb_atom_t atom(std::string_view name) const {
        return owned(xcb_intern_atom_reply(x(), xcb_intern_atom(x(), 0, name.size(), name.data()), nullptr))->atom;
    }

    bool shows(xcb_window_t window, const QString& title) const {
        const auto state = owned(xcb_get_window_attributes_reply(x(), xcb_get_window_attributes(x(), window), nullptr));
        const auto name =
            owned(xcb_get_property_reply(x(), xcb_get_property(x(), 0, window, name_, 0, 0, 256), nullptr));
        return state && name && state->map_state == XCB_MAP_STATE_VIEWABLE &&
               QString::fromUtf8(static_cast<const char*>(xcb_get_property_value(name.get())),
                                 xcb_get_property_value_length(name.get()))
                   .contains(title, Qt::CaseInsensitive);
    }

    xcb_window_t findBelow(xcb_window_t parent, const QString& title) const {
        const auto tree = owned(xcb_query_tree_reply(x(), xcb_query_tree(x(), parent), nullptr));
        if (!tree) {
            return 0;
        }
        for (const xcb_window_t child :
             std::span(xcb_query_tree_children(tree.get()), xcb_query_tree_children_length(tree.get()))) {
            if (const xcb_window_t found = shows(child, title) ? child : findBelow(child, title)) {
                return found;
            }
        }
        return 0;
    }

    std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> connection_{xcb_connect(nullptr, nullptr),
                                                                             xcb_disconnect};
    xcb_window_t root_ = xcb_setup_roots_iterator(xcb_get_setup(x())).data->root;
    xcb_atom_t name_ = atom("_NET_WM_NAME");
    xcb_atom_t protocols_ = atom("WM_PROTOCOLS");
    xcb_atom_t ping_ = atom("_NET_WM_PING");
};

QList<QByteArray> figuresOf(const QProcess& process, const char* name) {
    QFile file(QString("/proc/%1/%2").arg(process.processId()).arg(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll().split(' ') : QList<QByteArray>();
}

double megabytesAtRest(const QProcess& process) {
    const auto cpuTime = [&] { return figuresOf(process, "stat").mid(13, 2); };
    QList<QByteArray> before;
    for (int look = 0; look < 60 && std::exchange(before, cpuTime()) != cpuTime(); ++look) {
        QThread::msleep(333);
    }
    return figuresOf(process, "statm").value(1).toDouble() * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

double millisecondsToWindow(QProcess& process, const QString& title) {
    const Desktop desktop;
    QElapsedTimer timer;
    const auto waitFor = [&](const auto& condition) {
        while (!condition()) {
            if (process.waitForFinished(4) || process.state() == QProcess::NotRunning ||
                timer.hasExpired(launchPatience)) {
                throw std::runtime_error(process.program().toStdString() + " showed no window");
            }
        }
    };
    timer.start();
    process.start();
    waitFor([&] { return desktop.findWindow(title) != 0; });
    // The first answers can overtake the layout and the drawing.
    for (int round = 0; round < 3; ++round) {
        desktop.ping(desktop.findWindow(title));
        waitFor([&] { return desktop.takeAnswer(); });
    }
    return static_cast<double>(timer.elapsed());
}

} // namespace

Launch measureLaunch(const QString& program, const QString& file, int runs) {
    Launch launch;
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        QProcess process;
        process.setProgram(program);
        process.setArguments({file});
        times.push_back(millisecondsToWindow(process, QFileInfo(file).baseName()));
        if (run == 0) {
            launch.megabytes = megabytesAtRest(process);
        }
        process.kill();
        process.waitForFinished();
    }
    std::ranges::sort(times);
    launch.milliseconds = times[times.size() / 2];
    return launch;
}

} // namespace leapwright::bench
