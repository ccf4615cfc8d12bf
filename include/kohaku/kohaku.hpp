// All that most games need. Ports also include <kohaku/app/engine.hpp>.
#pragma once

#include <kohaku/app/app.hpp>
#include <kohaku/app/game.hpp>
#include <kohaku/collide/claims.hpp>
#include <kohaku/gfx/canvas.hpp>
#include <kohaku/input/input.hpp>
#include <kohaku/scene/transform.hpp>
