#pragma once

#include "editor/view/play_session.hpp"
#include "tests/support/levels.hpp"

#include <QFileInfo>
#include <QPushButton>
#include <QSlider>
#include <QTest>
#include <QVBoxLayout>

#include <gtest/gtest.h>

namespace leapwright::test {

inline constexpr QRgb skyColour = 0xffc9e5d8;
inline constexpr QRgb soilColour = 0xffb07a4f;
inline constexpr QRgb grassColour = 0xff6fc24f;
inline constexpr int patience = 30'000;

inline QString qtPath(const std::filesystem::path& path) {
    return QFileInfo(path).filePath();
}

inline void activate(QWidget& window) {
    window.show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&window, patience));
    window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window, patience));
}

/// The number of pixels in which a channel differs by more than `tolerance`.
inline int differences(const QImage& first, const QImage& second, int tolerance = 0) {
    const QImage a = first.convertToFormat(QImage::Format_ARGB32);
    const QImage b = second.convertToFormat(QImage::Format_ARGB32);
    if (a.size() != b.size()) {
        return std::numeric_limits<int>::max();
    }
    int count = 0;
    const uchar* left = a.constBits();
    const uchar* right = b.constBits();
    for (qsizetype at = 0, end = a == b ? 0 : a.sizeInBytes(); at < end; at += 4) {
        for (int channel = 0; channel < 4; ++channel) {
            if (std::abs(left[at + channel] - right[at + channel]) > tolerance) {
                ++count;
                break;
            }
        }
    }
    return count;
}

/// A window with a 640 × 360 view above a slider and a button, and a muted session that ticks only when told.
class InWindow : public testing::Test {
protected:
    void SetUp() override {
        auto* layout = new QVBoxLayout(&window);
        view.setFixedSize(640, 360);
        for (QWidget* widget : std::initializer_list<QWidget*>{&view, &slider, &button}) {
            layout->addWidget(widget);
        }
        session.setRealTime(false);
        session.setSettings({.muted = true});
        activate(window);
        view.setFocus();
    }

    void play(const Level& level = trailLevel()) {
        session.start(World(level));
        session.tick(5);
    }
    /// The keys that the next tick is given.
    std::string nextKeys() {
        session.tick();
        return lettersOf(session.replay().holds.back().keys);
    }
    QRgb colourAt(Vec2 place) {
        return view.picture().pixel((view.toScreen(place) * view.devicePixelRatioF()).toPoint());
    }

    QWidget window;
    LevelView view;
    QSlider slider{Qt::Horizontal};
    QPushButton button;
    PlaySession session{&view};
};

} // namespace leapwright::test
