import { expect, test } from 'vitest';
import { isLoopback } from './paths';

test('only a name for this machine is loopback', () => {
  const own = ['localhost', 'atlas.localhost', '127.0.0.1', '127.8.0.2', '[::1]', '0.0.0.0'];
  const others = ['192.168.1.127', '127.example.org', 'localhost.example.org', 'notlocalhost', '[fe80::1]'];
  expect([...own, ...others].filter(isLoopback)).toEqual(own);
});
