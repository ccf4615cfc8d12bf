// What a port needs: the engine, the wiring around it, and the interfaces of its devices. A game
// includes kohaku.hpp instead. The manual's page on porting has a whole port.
//
//   Engine, Observer, Session      run a game, and follow it
//   Panel, Screen, DcsPanel        show it
//   Speaker, SaveStore             its sound and its save
//   ByteSink, ByteSource           where a recording, a trace or a report goes, or comes from
//   Timeline                       undoes steps, and runs them again
//   WrappingClock, DebouncedButton, RotaryEncoder
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/app/engine.hpp>
#include <kohaku/app/timeline.hpp>
#include <kohaku/drivers/clock.hpp>
#include <kohaku/drivers/dcs_panel.hpp>
#include <kohaku/drivers/pins.hpp>
#include <kohaku/port/report.hpp>
#include <kohaku/port/session.hpp>
#include <kohaku/port/tracer.hpp>
