import { render } from 'preact';
import { App } from './app';
import { Navigation } from './navigation/navigation';
import './styles/base.css';
import './styles/controls.css';

const navigation = new Navigation();
addEventListener('hashchange', () => void navigation.followAddress());
void navigation.followAddress();
render(<App navigation={navigation} />, document.getElementById('app')!);
